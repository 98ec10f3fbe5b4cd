import { describe, expect, it } from "vitest";
import { inCoins } from "../../../../src/games/arena/gear/money.js";
import { weaponNamed } from "../../../../src/games/arena/gear/weapons.js";
import { Belongings, resaleOf } from "../../../../src/games/arena/store/belongings.js";
import { CATALOGUE, itemNamed } from "../../../../src/games/arena/store/catalogue.js";
import { respelled, table } from "../support/tables.js";

const gold = (name: string) => itemNamed(name).price / 100;

const RENAMED: Record<string, string> = {
  padded: "padded armour",
  leather: "leather armour",
  hide: "hide armour",
  "light shield": "light shield bash",
  "heavy shield": "heavy shield bash",
  "spiked armour": "armour spikes",
  "light spiked shield": "light shield spikes",
  "heavy spiked shield": "heavy shield spikes",
  "stone of good luck (luckstone)": "stone of good luck",
};

function nameOf(listed: string): string {
  const name = respelled(listed.replace(/^Rod of metamagic, /, "Rod of "));
  const numbered = name.replace(
    /\((i+|iv)\)/,
    (_, roman) => `${["i", "ii", "iii", "iv"].indexOf(roman) + 1}`,
  );
  return RENAMED[name] ?? numbered.replace(/^(.*) \((potion|oil)\)$/, "$2 of $1");
}

describe("the store", () => {
  it("sells every weapon of the table, with its figures", () => {
    for (const row of table("weapons")) {
      const weapon = weaponNamed(nameOf(row.name!));
      const ends = weapon.secondEnd ? [weapon, weapon.secondEnd] : [weapon];
      const multipliers = [...new Set(ends.map((end) => end.multiplier))].join("/");
      expect([weapon.training, weapon.grip]).toEqual([
        row.category,
        row.handedness!.replace("unarmed", "light"),
      ]);
      if (row.cost_gp && row.name !== "Unarmed strike")
        expect(gold(weapon.name)).toBe(Number(row.cost_gp));
      if (row.name === "Net") continue;
      expect([
        ends.map((end) => end.small).join("/"),
        ends.map((end) => end.medium).join("/"),
        `${weapon.threat}`,
        multipliers,
      ]).toEqual([row.damage_small, row.damage_medium, row.threat_min, row.multiplier]);
    }
  });

  it("sells every armour and shield of the table, with its figures", () => {
    for (const row of table("armour")) {
      expect(gold(nameOf(row.name!))).toBe(Number(row.cost_gp));
      expect(itemNamed(nameOf(row.name!)).protection).toMatchObject({
        bonus: Number(row.ac_bonus),
        maxDexterity: Number(row.max_dex || Infinity),
        checkPenalty: Math.abs(Number(row.check_penalty)),
        spellFailure: Number(row.arcane_failure_pct),
      });
    }
  });

  it("sells every magic item of the table, at its price and for its slot", () => {
    for (const row of table("magic-items")) {
      expect(gold(nameOf(row.name!)), row.name).toBe(Number(row.price_gp));
      if (row.slot && row.slot !== "held")
        expect(itemNamed(nameOf(row.name!)).place).toBe(row.slot);
    }
  });

  it.each([
    ["masterwork longsword", 315],
    ["+1 longsword", 2315],
    ["+5 longsword", 50_315],
    ["masterwork quarterstaff", 600],
    ["+2 dire flail", 8690],
    ["masterwork full plate", 1650],
    ["+3 full plate", 10_650],
    ["+1 buckler", 1165],
    ["spiked chainmail", 200],
    ["spiked heavy steel shield", 30],
    ["composite longbow (strength 3)", 400],
    ["composite shortbow (strength 1)", 150],
    ["scroll of ray of frost", 12.5],
    ["scroll of magic missile", 25],
    ["scroll of fireball", 375],
    ["scroll of meteor swarm", 3825],
    ["wand of daze", 375],
    ["wand of cure light wounds", 750],
    ["wand of stoneskin", 21_000],
  ])("prices %s at %d gold", (name, price) => {
    expect(gold(name)).toBe(price);
  });

  it("has no wand above level 4, and no two items of one name", () => {
    const names = CATALOGUE.map(({ name }) => name);
    expect(names).not.toContain("wand of cone of cold");
    expect(new Set(names).size).toBe(names.length);
  });

  it("buys back at half the price, and a wand by its charges", () => {
    expect(resaleOf({ name: "longsword" })).toBe(750);
    expect(resaleOf({ name: "wand of magic missile", spent: 40 })).toBe(7500);
  });
});

describe("belongings", () => {
  const [sword, shield, axe] = [{ name: "longsword" }, { name: "buckler" }, { name: "greataxe" }];

  it("keep every copper piece of a purse past 10^50", () => {
    const rich = new Belongings(`1${"0".repeat(55)}`, [], {});
    expect(rich.buying(itemNamed("dart"), 3).purse).toBe(`${"9".repeat(52)}850`);
  });

  it("put the shield away for a two-handed weapon, and the weapon for a shield", () => {
    const before = new Belongings("0", [{ ...axe, count: 1 }], {
      "weapon 1": sword,
      "weapon 2 or shield": shield,
    });
    const after = before.equipping("weapon 1", axe);
    expect([after.gear, after.pack]).toEqual([
      { "weapon 1": axe },
      [
        { ...sword, count: 1 },
        { ...shield, count: 1 },
      ],
    ]);
    expect(after.equipping("weapon 2 or shield", shield).gear).toEqual({
      "weapon 2 or shield": shield,
    });
  });

  it("replace a potion that was drunk with one from the pack", () => {
    const potion = { name: "potion of blur" };
    const after = new Belongings("0", [{ ...potion, count: 1 }], {
      "potion 1": potion,
      "potion 2": potion,
    }).afterBout({});
    expect([after.gear, after.pack]).toEqual([{ "potion 1": potion }, []]);
  });

  it.each([
    [0, "0 gold"],
    [5, "5 copper"],
    [123_450, "1,234 gold and 5 silver"],
    [111, "1 gold, 1 silver and 1 copper"],
  ])("name %i copper as %s", (copper, words) => {
    expect(inCoins(copper)).toBe(words);
  });
});
