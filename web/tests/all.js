// In one process, so that all share one browser and one site.

import "./student.js";
import "./links.js";
import "./keeping.js";
import "./author.js";
import "./devices.js";
