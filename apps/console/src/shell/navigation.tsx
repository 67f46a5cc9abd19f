import { useComputedColorScheme, useMantineColorScheme } from "@mantine/core";
import { Braces, Moon, SquareTerminal, Sun } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { useOperation } from "../api/client.ts";
import { PendingCountDocument } from "../api/generated.ts";
import { SignOut } from "../sign-in/sign-out.tsx";
import { ScreenLink } from "./links.tsx";
import classes from "./navigation.module.css";
import { useAddress, useScope } from "./scope.ts";
import { SCREEN_NAMES, SCREENS, type ScreenName, useScreen } from "./screens.ts";

const CopyAsGraphql = dynamic(async () => (await import("./copy-as-graphql.tsx")).CopyAsGraphql);

const COMPACT = new Intl.NumberFormat("en-US", { notation: "compact" });

/** These show the same entity in two ways, so moving between them keeps it. */
const OF_AN_ENTITY: readonly ScreenName[] = ["explore", "entity"];

export function Navigation(): ReactNode {
  const screen = useScreen();
  const [{ entity }] = useAddress();
  const pending = useOperation(PendingCountDocument, { group: useScope().group }).data?.reviewQueue.totalCount;
  const { setColorScheme } = useMantineColorScheme();
  const dark = useComputedColorScheme() === "dark";
  const [copying, setCopying] = useState(false);
  const colours = dark ? "Use light colours" : "Use dark colours";
  return (
    <nav className={classes.navigation} aria-label="Screens">
      <div className={classes.brand}>
        {/* biome-ignore lint/performance/noImgElement: static files have no image optimiser. */}
        <img src="/icon.svg" alt="" width={22} height={22} />
        <span>Erstwhile</span>
      </div>
      {SCREEN_NAMES.map((name) => {
        const { label, Icon } = SCREENS[name];
        return (
          <ScreenLink
            key={name}
            to={name}
            with={name !== screen && OF_AN_ENTITY.includes(name) ? { entity } : {}}
            className={classes.item}
            title={label}
            aria-current={name === screen ? "page" : undefined}
          >
            <Icon size={16} />
            <span>{label}</span>
            {name === "review" && Boolean(pending) && <small>{COMPACT.format(pending ?? 0)}</small>}
          </ScreenLink>
        );
      })}
      <div className={classes.tools}>
        <button type="button" className={classes.item} title="Copy as GraphQL" onClick={() => setCopying(true)}>
          <Braces size={16} />
          <span>Copy as GraphQL</span>
        </button>
        <a className={classes.item} href="/graphql" target="_blank" rel="noopener" title="GraphiQL">
          <SquareTerminal size={16} />
          <span>GraphiQL</span>
        </a>
        <button
          type="button"
          className={classes.item}
          title={colours}
          onClick={() => setColorScheme(dark ? "light" : "dark")}
        >
          {dark ? <Sun size={16} /> : <Moon size={16} />}
          <span>{colours}</span>
        </button>
        <SignOut className={classes.item} />
      </div>
      {copying && <CopyAsGraphql onClose={() => setCopying(false)} />}
    </nav>
  );
}
