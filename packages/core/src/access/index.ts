export { guardEngine } from "./guard-engine.ts";
export { authorize, hasRole, type Principal, ROLES, type Role, reaches, UNRESTRICTED } from "./principal.ts";
