import { CLASSIC } from "./classic/classic.js";
import { rulebookOf } from "./classic/edition.js";

export default rulebookOf(CLASSIC);
