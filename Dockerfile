# test/package/container.test.ts follows these steps without a container engine, so keep to the instructions that it knows.
FROM node:22-slim AS build
WORKDIR /build
COPY . .
RUN npm ci --ignore-scripts --no-audit --no-fund
RUN npm run build

FROM node:22-slim
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund --cache .npm && rm -rf .npm
COPY --from=build /build/dist dist
COPY LICENSE CREDITS.md ./
# A new volume takes its owner from this folder.
RUN install -d -m 700 -o node -g node /data
USER node
ENV FOULPLAY_DATA=/data FOULPLAY_LAN=true PORT=3000
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=5s --start-period=20s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.FOULPLAY_PORT || process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["node", "dist/cli/main.js"]
CMD ["serve"]
