import { describe, expect, it } from "vitest";
import { anySpelling } from "../../../../src/games/arena/collections/other-spellings.js";
import { FEATS } from "../../../../src/games/arena/features/feats.js";
import { SPELLS } from "../../../../src/games/arena/magic/spells.js";
import { FORMAT } from "../../../../src/games/arena/scenario/format.js";
import type { DuelScenario } from "../../../../src/games/arena/scenario/scenario.js";
import { CATALOGUE, itemNamed, itemSpelled } from "../../../../src/games/arena/store/catalogue.js";
import { PROPERTIES } from "../../../../src/games/arena/store/properties.js";
import { figures, type Sketch, Sparring } from "../support/sparring.js";
import { table } from "../support/tables.js";

const hit = (weapon: string, foe: Sketch = {}, ...faces: number[]) =>
  new Sparring({ gear: [weapon] }, { level: 20, ...foe }).do("attack", ...faces);
/** Unless a test says otherwise, every damage die shows 2: a +1 longsword deals 3. */
const damages = (...args: Parameters<typeof hit>) =>
  hit(...args)
    .all("damage")
    .map(({ wound }) => wound.amount);

const energy = (name: string) => () => expect(damages(`+1 ${name} longsword`)).toEqual([3, 2]);
const burst = (name: string) => () =>
  expect([damages(`+1 ${name} battleaxe`), damages(`+1 ${name} battleaxe`, {}, 20, 20)]).toEqual([
    [3, 2],
    [9, 2, 4],
  ]);
const aligned = (name: string, alignment: Sketch["alignment"]) => () =>
  expect(
    [alignment, "neutral" as const].map((alignment) => damages(`+1 ${name} club`, { alignment })),
  ).toEqual([[3, 4], [3]]);
const fortified = (grade: string, percent: number) => () => {
  const foe = { gear: [`+1 padded armour of ${grade} fortification`] };
  expect(damages("longsword", foe, 20, 20, percent)).toEqual([2]);
  if (percent < 100) expect(damages("longsword", foe, 20, 20, percent + 1)).toEqual([4]);
};
const resistance = (amount: number) => () => {
  const wizard: Sketch = { class: "wizard", spells: ["daze"] };
  const gear = [`+1 buckler of spell resistance ${amount}`, "+1 chainmail of spell resistance 13"];
  expect(new Sparring(wizard, { gear }).do("cast daze").first("check")?.difficulty).toBe(amount);
};

const PROOFS: Record<string, () => void> = {
  keen: () =>
    expect([17, 16].map((roll) => hit("+1 keen longsword", {}, roll).all("threat").length)).toEqual(
      [1, 0],
    ),
  flaming: energy("flaming"),
  frost: energy("frost"),
  shock: energy("shock"),
  "flaming burst": burst("flaming burst"),
  "icy burst": burst("icy burst"),
  "shocking burst": burst("shocking burst"),
  holy: aligned("holy", "evil"),
  unholy: aligned("unholy", "good"),
  wounding: () =>
    expect(hit("+1 wounding dagger").all("drained")).toMatchObject([
      { ability: "constitution", amount: 1 },
    ]),
  speed: () => expect(figures({ gear: ["+1 speed club"] }).attacks).toEqual([2, 2]),
  "light fortification": fortified("light", 25),
  "moderate fortification": fortified("moderate", 75),
  "heavy fortification": fortified("heavy", 100),
  invulnerability() {
    const foe = { gear: ["+1 padded armour of invulnerability"] };
    expect(["longsword", "+1 longsword"].map((weapon) => damages(weapon, foe, 15, 7))).toEqual([
      [2],
      [8],
    ]);
  },
  "spell resistance 13": resistance(13),
  "spell resistance 15": resistance(15),
  "spell resistance 17": resistance(17),
  "spell resistance 19": resistance(19),
};

describe("a property", () => {
  it.each(PROPERTIES.map(({ name }) => name))("%s does what it says", (name) => PROOFS[name]!());

  it("is only that of its own weapon", () => {
    const bout = new Sparring({ level: 5, gear: ["club", "+1 flaming dagger"] });
    const sources = bout
      .do("attack", 18, 2, 18)
      .all("damage")
      .map(({ wound }) => wound.source);
    expect(sources).toEqual(["club", "dagger", "fire"]);
  });

  it.each([
    ["+1 flaming longsword", 15 + 300 + 2000 * 2 ** 2],
    ["+2 keen holy longsword", 15 + 300 + 2000 * 5 ** 2],
    ["+1 full plate of moderate fortification", 1500 + 150 + 1000 * 4 ** 2],
  ])("counts in the square of the bonus: %s costs %i gold", (name, gold) => {
    expect(itemNamed(name)).toMatchObject({ name, price: 100 * gold });
  });

  it.each([
    ["flaming longsword", /only an item of \+1 to \+5/],
    ["+1 keen club", /keen goes only on a melee weapon with an edge/],
    ["+1 flaming buckler", /goes only on a weapon/],
    ["+1 holy unholy club", /do not go together/],
    ["+5 speed holy flaming club", /add up to \+11/],
  ])("cannot make a %s", (name, reason) => {
    const { error } = FORMAT.schema.safeParse({ mode: "duel", gladiator: { gear: [name] } });
    expect(error?.issues[0]?.message).toMatch(reason);
  });
});

describe("other spellings", () => {
  const read = (build: object) => {
    const gladiator = { class: "wizard", level: 20, ...build };
    return (FORMAT.schema.parse({ mode: "duel", gladiator }) as DuelScenario).gladiator;
  };

  it.each([
    ["Leather armor", "leather armour"],
    ["Studded leather armor", "studded leather"],
    ["longsword +1", "+1 longsword"],
    ["Long Sword+2", "+2 longsword"],
    ["Sword, bastard", "bastard sword"],
    ["Longbow, composite", "composite longbow"],
    ["+1 Composite Longbow (+2 Str bonus)", "+1 composite longbow (strength 2)"],
    ["mwk chain mail", "masterwork chainmail"],
    ["Shield, heavy steel", "heavy steel shield"],
    ["Flaming Burst, Keen Longsword +3", "+3 keen flaming burst longsword"],
    ["+1 light fortification full plate armor", "+1 full plate of light fortification"],
    ["+1 Buckler of Spell Resistance (13)", "+1 buckler of spell resistance 13"],
  ])("read %s as %s", (written, name) => {
    expect(read({ gear: [written] }).gear).toEqual([name]);
  });

  it("are read for spells and feats", () => {
    expect(
      read({
        spells: ["Mage Armor", "Bull’s Strength"],
        feats: ["Maximize Spell", "Spell Focus: Evocation"],
      }),
    ).toMatchObject({
      spells: ["mage armour", "bull's strength"],
      feats: ["maximise spell", "spell focus (evocation)"],
    });
  });

  it("cover every magic item of the reference table, at its price", () => {
    const misread = table("magic-items").filter(
      ({ name, price_gp }) => itemSpelled(name!)?.price !== 100 * Number(price_gp),
    );
    expect(misread.map(({ name }) => name)).toEqual([]);
  });

  it.each([
    ["items", CATALOGUE],
    ["spells", SPELLS],
    ["feats", FEATS],
  ] as const)("never take one of the %s for another", (_, entries) => {
    const find = anySpelling<{ name: string }>(entries);
    expect(entries.filter((entry) => find(entry.name.toUpperCase()) !== entry)).toEqual([]);
  });

  it.each(["+6 longsword", "longsword +1 +2", "+1 vorpal longsword", "armor"])(
    "do not stretch to %s",
    (name) => {
      expect(itemSpelled(name)).toBeUndefined();
    },
  );
});
