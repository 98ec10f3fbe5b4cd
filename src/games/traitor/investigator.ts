import type { MapPlace } from "./map.js";

export type ThingName = "key" | "conch" | "salve";

export interface Find {
  readonly thing: ThingName;
  readonly place: MapPlace;
}

/** The player's position, and the things that are still to find, are carried, or have been used. */
export class Investigator {
  place: MapPlace = "Plaza";
  inventory: readonly ThingName[] = [];
  finds: readonly Find[] = [
    { thing: "conch", place: "Harbour" },
    { thing: "salve", place: "Baths" },
  ];
  private readonly used: ThingName[] = [];

  walkTo(place: MapPlace): void {
    this.place = place;
  }

  learnOf(find: Find): void {
    this.finds = [...this.finds, find];
  }

  take(thing: ThingName): void {
    this.finds = this.finds.filter((find) => find.thing !== thing);
    this.inventory = [...this.inventory, thing];
  }

  useUp(thing: ThingName): void {
    this.inventory = this.inventory.filter((carried) => carried !== thing);
    this.used.push(thing);
  }

  hasUsed(thing: ThingName): boolean {
    return this.used.includes(thing);
  }
}

export function lyingAt(place: MapPlace, finds: readonly Find[]): ThingName[] {
  return finds.filter((find) => find.place === place).map((find) => find.thing);
}
