import { Anchor } from "@mantine/core";
import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";
import { useScope } from "./scope.ts";
import { SCREENS, type ScreenName } from "./screens.ts";

/** URL parameters. Null leaves one out, even a clock. */
export type Parameters = Readonly<Record<string, string | null>>;

/** The address of a screen, with the group and both clocks kept. */
export function useHref(): (screen: ScreenName, parameters?: Parameters) => string {
  const scope = useScope();
  return (screen, parameters) => {
    const given = Object.entries({ ...scope, ...parameters }).filter(
      (pair): pair is [string, string] => pair[1] !== null,
    );
    return `${SCREENS[screen].path}?${new URLSearchParams(given)}`;
  };
}

export function useGo(): (screen: ScreenName, parameters?: Parameters) => void {
  const [router, href] = [useRouter(), useHref()];
  return (screen, parameters) => router.push(href(screen, parameters));
}

interface Props extends Pick<ComponentProps<"a">, "children" | "className" | "title" | "aria-label" | "aria-current"> {
  readonly to: ScreenName;
  readonly with?: Parameters;
}

/** With a `className`, it has no look of its own. */
export function ScreenLink({ to, with: parameters, ...rest }: Props): ReactNode {
  // A list has hundreds of links, and each would fetch its screen again.
  const link = { href: useHref()(to, parameters), prefetch: false, ...rest };
  return rest.className ? <Link {...link} /> : <Anchor component={Link} inherit {...link} />;
}
