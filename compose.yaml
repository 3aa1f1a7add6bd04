services:
  foulplay:
    build: .
    init: true
    restart: unless-stopped
    ports:
      - "3000:3000"
    environment:
      # A container cannot see the address at which guests reach it.
      FOULPLAY_PUBLIC_URL: ${FOULPLAY_PUBLIC_URL:?Set it to the address that guests will open, such as http://192.168.1.20:3000}
      FOULPLAY_PASSWORD: ${FOULPLAY_PASSWORD:-}
      FOULPLAY_TRUST_PROXY: ${FOULPLAY_TRUST_PROXY:-false}
    volumes:
      - games:/data

volumes:
  games:
