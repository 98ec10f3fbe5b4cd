import { rulebookOf } from "./classic/edition.js";
import { ZOMBIE } from "./zombie/zombie.js";

export default rulebookOf(ZOMBIE);
