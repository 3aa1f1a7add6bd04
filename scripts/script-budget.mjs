import { gzipSync } from 'node:zlib';

/**
 * A Vite plugin that fails the build when a page needs too much script before it can be shown.
 * Each budget names the page's module; the entry and everything that the two import statically count.
 * @param {readonly { name: string, module: string, kilobytes: number }[]} budgets
 * @returns {import('vite').Plugin}
 */
export function scriptBudget(budgets) {
  return {
    name: 'script-budget',
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      for (const { name, module, kilobytes } of budgets) {
        const page = chunks.find((chunk) => chunk.moduleIds.some((id) => id.endsWith(module)));
        if (!page) this.error(`${name} has a budget, but the build has no ${module}.`);
        const needed = new Set([page, ...chunks.filter((chunk) => chunk.isEntry)]);
        for (const chunk of needed) for (const file of chunk.imports) needed.add(bundle[file]);
        const size = [...needed].reduce((sum, chunk) => sum + gzipSync(chunk.code).length, 0) / 1000;
        const verdict = `${name} loads ${size.toFixed(0)} kB of gzipped script; its budget is ${kilobytes} kB.`;
        if (size > kilobytes) this.error(verdict);
        this.info(verdict);
      }
    },
  };
}
