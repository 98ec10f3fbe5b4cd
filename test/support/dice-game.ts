/** A tiny rulebook: it rolls a die so many times. `rules` stands for a later release's changes. */
export function diceGame({ bonus = 0, extra = {}, before = () => {}, format } = {}) {
  return {
    name: "dice",
    scenarios: { only: { about: "Rolls.", scenario: { rolls: 3 } } },
    format,
    prepare: ({ rolls }) => ({
      endings: ["odd", "even"],
      measures: [],
      play(random, emit) {
        let face = 0;
        for (let count = 1; count <= rolls; count++) {
          before(count, emit);
          face = random.roll(6);
          emit({ type: "rolled", count, face: face + (count > 1 ? bonus : 0), ...extra });
        }
        return { ending: face % 2 ? "odd" : "even" };
      },
    }),
    narrator: () => ({
      narrate: ({ type, face = "" }) => [{ kind: "result", text: `${type} ${face}`.trim() }],
    }),
  };
}
