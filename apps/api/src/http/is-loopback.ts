import { isIPv4 } from "node:net";

/** Whether a host name or address can only mean this machine. No name is looked up, so none can be rebound. */
export function isLoopback(host: string): boolean {
  return host === "localhost" || host === "::1" || (isIPv4(host) && host.startsWith("127."));
}

export function namesLoopback(hostAndPort: string): boolean {
  return isLoopback(
    hostAndPort
      .toLowerCase()
      .replace(/:\d+$/, "")
      .replace(/^\[(.*)\]$/, "$1"),
  );
}
