import type { ReactNode } from "react";
import type { StartQuery } from "../api/generated.ts";
import { EntitySearch } from "../entities/entity-search.tsx";
import { ClockFields } from "../time/clocks.tsx";
import { GroupSwitcher } from "./group-switcher.tsx";
import { useGo } from "./links.tsx";
import { useScreen } from "./screens.ts";
import classes from "./shell.module.css";

export function Header({ groups }: { groups: StartQuery["groups"] }): ReactNode {
  const [go, screen] = [useGo(), useScreen()];
  return (
    <header className={classes.header}>
      <GroupSwitcher groups={groups} />
      <EntitySearch
        label="Find an entity"
        hotkeys
        onPick={({ id }) => go(screen === "entity" ? "entity" : "explore", { entity: id })}
      />
      <div className={classes.clocks}>
        <ClockFields />
      </div>
    </header>
  );
}
