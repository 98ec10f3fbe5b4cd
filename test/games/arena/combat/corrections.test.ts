import { describe, expect, it } from "vitest";
import { EDITIONS } from "../../../../src/games/arena/editions/editions.js";
import { itemNamed } from "../../../../src/games/arena/store/catalogue.js";
import { spellLevelOf } from "../../../../src/games/arena/store/potions.js";
import { type Sketch, Sparring } from "../support/sparring.js";

const SWORDSMAN: Sketch = { level: 20, gear: ["longsword"] };
const POTION = "potion of cure moderate wounds";
const inEditions = (test) => [EDITIONS[2], EDITIONS[1]].map(test);

describe("total defence", () => {
  const drinker: Sketch = { level: 20, gear: [POTION] };

  it("takes no opening, but does in edition 1", () => {
    const openings = inEditions((edition) => {
      const bout = new Sparring(SWORDSMAN, drinker, edition);
      bout.do("total defence");
      return bout.reply(`use ${POTION}`).all("opportunity").length;
    });
    expect(openings).toEqual([0, 1]);
  });

  it("takes none with Combat Reflexes either, until its round is over", () => {
    const bout = new Sparring({ ...SWORDSMAN, feats: ["combat reflexes"] }, { level: 20 });
    bout.do("total defence");
    expect(bout.reply("attack").all("opportunity")).toHaveLength(0);
    bout.pass();
    expect(bout.reply("attack").all("opportunity")).toHaveLength(1);
  });
});

it.each([
  ["attack", 10 + 1],
  ["fighting defensively 4", 10 + 2 + 2],
  ["total defence", 10 + 4 + 2],
])("Two-Weapon Defence after %s gives armour class %i", (action, armourClass) => {
  const bout = new Sparring({ feats: ["two-weapon defence"], gear: ["longsword", "dagger"] });
  bout.do(action);
  expect(bout.armourClass).toBe(armourClass);
});

describe("a wound of 5 while drinking a level 2 potion", () => {
  function drink(roll: number, edition = EDITIONS[2]) {
    const bout = new Sparring({ level: 20, gear: [POTION] }, SWORDSMAN, edition);
    const log = bout.do(`use ${POTION}`, 10, 5, ...(roll ? [roll] : []));
    return [log.first("check")?.difficulty, log.all("healed").length, bout.usesOf(`use ${POTION}`)];
  }

  it("needs Concentration 17", () => expect(drink(17)).toEqual([17, 1, 0]));
  it("leaves the potion undrunk on a failure", () => expect(drink(16)).toEqual([17, 0, 1]));
  it("needs none in edition 1", () => expect(drink(0, EDITIONS[1])).toEqual([undefined, 1, 0]));
});

it.each([
  ["potion of shield of faith +5", 1],
  ["potion of barkskin +4", 2],
  ["oil of greater magic weapon +3", 3],
])("%s holds a spell of level %i", (name, level) => {
  expect(spellLevelOf(itemNamed(name))).toBe(level);
});

it("wild shape heals a hit point a level, but not in edition 1", () => {
  const wounds = inEditions((edition) => {
    const bout = new Sparring({ class: "druid", level: 6 }, SWORDSMAN, edition);
    bout.wound(bout.me, 10);
    bout.do("black bear shape");
    return bout.me.hitPoints - bout.me.health;
  });
  expect(wounds).toEqual([4, 10]);
});
