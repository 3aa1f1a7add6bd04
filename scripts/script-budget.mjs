import { gzipSync } from 'node:zlib';

/**
 * A Vite plugin that fails the build when a page or worker needs too much script before it can start.
 * Each budget names a module; everything that it imports statically counts, and for a page so does the page's entry.
 * @param {readonly { name: string, module: string, kilobytes: number, without?: RegExp }[]} budgets
 *   `without` matches the modules that must wait until they are needed.
 * @returns {import('vite').Plugin}
 */
export function scriptBudget(budgets) {
  return {
    name: 'script-budget',
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const entry = chunks.find((chunk) => chunk.facadeModuleId?.endsWith('.html'));
      for (const { name, module, kilobytes, without } of budgets) {
        const page = chunks.find((chunk) => chunk.moduleIds.some((id) => id.endsWith(module)));
        if (!page) this.error(`${name} has a budget, but the build has no ${module}.`);
        const needed = new Set(page.isEntry ? [page] : [page, entry]);
        for (const chunk of needed) for (const file of chunk.imports) if (bundle[file]) needed.add(bundle[file]);
        const modules = [...needed].flatMap((chunk) => Object.entries(chunk.modules));
        const [early] = modules.find(([id, { renderedLength }]) => renderedLength > 0 && without?.test(id)) ?? [];
        if (early) this.error(`${name} loads ${early} at once. Fetch it with import() when it is needed.`);
        const size = [...needed].reduce((sum, chunk) => sum + gzipSync(chunk.code).length, 0) / 1000;
        const verdict = `${name} loads ${size.toFixed(0)} kB of gzipped script; its budget is ${kilobytes} kB.`;
        if (size > kilobytes) this.error(verdict);
        this.info(verdict);
      }
    },
  };
}
