/** fast-check settings: seeded and quick, unless FUZZ_RUNS (and perhaps FUZZ_SEED) ask for a longer hunt. */
export function fuzzRuns(usual = 200) {
  return { numRuns: Number(process.env.FUZZ_RUNS ?? usual), seed: Number(process.env.FUZZ_SEED ?? 1) };
}
