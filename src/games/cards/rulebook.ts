import { CardRulebook } from "./classic/edition.js";
import { ZOMBIE } from "./zombie/zombie.js";

export default new CardRulebook(ZOMBIE);
