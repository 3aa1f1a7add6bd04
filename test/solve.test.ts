import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { foulplay, jsonLines, root, scratchFolder } from './support/cli.js';

const example = /```yaml\n(.*?)```/s.exec(readFileSync(join(root, 'docs/solver.md'), 'utf8'))[1];

function saved(text: string | Buffer) {
  const file = join(scratchFolder(), 'notes.yaml');
  writeFileSync(file, text);
  return file;
}

describe('foulplay solve', () => {
  it("prints the manual's example for a person, with reasons and advice", async () => {
    const { code, stdout } = await foulplay('solve', saved(example), '--why', 'kitchen', '--advice');
    expect(code).toBe(0);
    expect(stdout).toMatch(/^Kitchen +- +- +- +YES$/m);
    expect(stdout).toContain('You hold Rope. Cy passed on Mr. Green on turn 3. So Cy has Kitchen.');
    expect(stdout.match(/ bits\)/g)).toHaveLength(9);
  });

  it('reports each refused file, carries on, and exits with 1', async () => {
    const impossible = saved(`${example}  - {by: Ann, suggests: [Mr. Green, Rope, Kitchen], shownBy: null}\n`);
    const good = saved(Buffer.from(`\ufeff${example.replaceAll('\n', '\r\n')}`, 'utf16le'));
    const { code, stdout, stderr } = await foulplay('solve', impossible, 'absent.yaml', good, '--json');
    expect(code).toBe(1);
    expect(stderr).toContain(`${impossible}: No deal fits these notes once turn 4 is added: it conflicts with turn 2.`);
    expect(stderr).toContain('absent.yaml: The file cannot be read');
    expect(jsonLines(stdout)).toMatchObject([
      { file: good, exact: true, odds: { Kitchen: { envelope: 0, hands: [0, 0, 1] } } },
    ]);
  });
});
