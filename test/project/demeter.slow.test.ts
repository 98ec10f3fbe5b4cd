import { Linter } from "eslint";
import { join } from "node:path";
import tseslint from "typescript-eslint";
import { describe, expect, it } from "vitest";
import { demeter } from "../../scripts/lint/demeter.js";
import { folderWith } from "../support/command.js";

const WORLD = `
class Dice { static parse(text: string) { return new Dice(); } doubled() { return new Dice(); } roll() { return 1; } }
class Weapon { name = ""; dice = new Dice(); diceFor(roll: null) { return this.dice; } }
interface Cap { limit(damage: number): number }
interface Profile { size: { metres: number }; cap: Cap; weapons: Weapon[] }
class Hero { weapon = new Weapon(); spare?: Weapon; profile!: Profile; bag = new Map<string, Weapon>(); draw() { return this.weapon; } }
class City { roster!: { hero: Profile }; hero = new Hero(); pick<T>(all: T[]) { return all[0]; } }
declare const city: City, hero: Hero, profile: Profile, dice: Dice;
`;

const compilerOptions = { strict: true, lib: ["ES2023"], types: [] };
const cwd = folderWith({ "tsconfig.json": JSON.stringify({ compilerOptions }), "x.ts": "" });
const config = {
  files: ["*.ts"],
  languageOptions: {
    parser: tseslint.parser,
    parserOptions: { projectService: true, tsconfigRootDir: cwd },
  },
  plugins: { local: { rules: { demeter } } },
  rules: { "local/demeter": "error" },
};

function complaints(code) {
  const messages = new Linter({ cwd }).verify(WORLD + code, config, join(cwd, "x.ts"));
  return messages.map(({ message }) => /through (.*?)\. Tell/.exec(message)?.[1] ?? message);
}

describe("the Law of Demeter", () => {
  it.each([
    ["a field", "hero.weapon.diceFor(null)"],
    ["a field, only to read", "hero.weapon.name"],
    ["a method", "hero.draw().name"],
    ["an optional part", "hero.spare?.name"],
    ["an assertion", "hero.spare!.name"],
    ["a cast", "(hero.spare as Weapon).name"],
    ["a choice", "(hero.spare ?? new Weapon()).name"],
    ["plain data on the way", "hero.profile.weapons[0].name"],
    ["a collection on the way", "hero.bag.get('flail')?.name"],
    ["a variable", "const weapon = hero.weapon; weapon.name"],
    ["a variable, inside a closure", "const weapon = hero.weapon; () => weapon.name"],
    ["a destructuring", "const { weapon } = hero; weapon.name"],
    ["a destructuring of the part", "const { name } = hero.weapon"],
    ["a nested destructuring", "const { weapon: { name } } = hero"],
    ["a destructuring with a default", "const { spare = new Weapon() } = hero; spare.name"],
    ["a destructured list", "const [first] = hero.profile.weapons; first.name"],
    ["a destructured parameter", "function f({ weapon }: Hero) { weapon.name }"],
    ["one's own collaborator", "class A { hero = hero; f() { this.hero.weapon.name } }"],
  ])("refuses a reach through %s", (_, code) => {
    expect(complaints(code)).toEqual(["Hero to Weapon"]);
  });

  it("counts an interface with methods as an object", () => {
    expect(complaints("hero.profile.cap.limit(1)")).toEqual(["Hero to Cap"]);
  });

  it("names each step of a long reach", () => {
    expect(complaints("city.roster.hero.weapons[0]!.diceFor(null).doubled()").sort()).toEqual([
      "City to Weapon",
      "Weapon to Dice",
    ]);
  });

  it.each([
    ["an object's plain data", "hero.profile.size.metres"],
    ["an object's collections", "hero.profile.weapons.slice(1).length; hero.bag.has('flail')"],
    [
      "an object that came in plain data",
      "profile.cap.limit(1); const { cap } = profile; cap.limit(1)",
    ],
    ["a fluent call", "dice.doubled().doubled().roll()"],
    ["what a generic method hands back", "city.pick([dice]).roll()"],
    ["a chain of one kind", "class Link { next!: Link; f() {} } new Link().next.next.f()"],
    ["a new object", "new Dice().roll(); Dice.parse('1d6').roll()"],
    ["an answer that was given a name", "const weapon = hero.draw(); weapon.name"],
    ["handing a part on", "String(hero.weapon)"],
    [
      "one's own parts",
      "class A { dice = dice; f() { const { dice } = this; dice.roll(); this.dice.roll() } }",
    ],
    ["the parts of one's own kind", "class A { dice = dice; f(other: A) { other.dice.roll() } }"],
    ["a variable that names itself", "const a: Hero = a; a.draw()"],
  ])("allows %s", (_, code) => expect(complaints(code)).toEqual([]));
});
