import { keepOffline, pageFacts } from "./offline.js";

keepOffline(pageFacts().files);
