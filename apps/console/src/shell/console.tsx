"use client";

import { type ReactNode, useEffect, useMemo } from "react";
import { useOperation } from "../api/client.ts";
import { StartDocument, type StartQuery } from "../api/generated.ts";
import { EntitySearch } from "../entities/entity-search.tsx";
import { Failure, Loading } from "../ui/notice.tsx";
import { Explore } from "./explore.tsx";
import { GroupSwitcher } from "./group-switcher.tsx";
import { Header } from "./header.tsx";
import { useScope } from "./scope.ts";
import classes from "./shell.module.css";
import { useView } from "./view.ts";
import { toVocabulary, VocabularyContext } from "./vocabulary.ts";

export function Console(): ReactNode {
  const { data, error } = useOperation(StartDocument, {});
  return (
    <div className={classes.page}>
      {data ? (
        <Workspace {...data} />
      ) : (
        <>
          <Header />
          <main className={classes.main}>
            {error ? <Failure what="the groups" error={error} /> : <Loading what="the groups" />}
          </main>
        </>
      )}
    </div>
  );
}

function Workspace({ groups, ontology }: StartQuery): ReactNode {
  const [view, setView] = useView();
  const vocabulary = useMemo(() => toVocabulary(ontology), [ontology]);
  const group = view.group ?? firstGroup(groups);
  const scope = useScope(group);

  // A copied link must name its group, since the first choice changes as groups fill.
  useEffect(() => {
    if (view.group === null) void setView({ group });
  }, [view.group, group, setView]);

  return (
    <VocabularyContext value={vocabulary}>
      <Header>
        <GroupSwitcher group={group} groups={groups} />
        <EntitySearch scope={scope} />
      </Header>
      <main className={classes.main}>
        <Explore scope={scope} />
      </main>
    </VocabularyContext>
  );
}

/** A group with data, and the user's own before the demo. */
function firstGroup(groups: StartQuery["groups"]): string {
  const filled = groups.filter(({ entityCount }) => entityCount > 0).map(({ id }) => id);
  if (filled.includes("default")) return "default";
  return filled.find((id) => id !== "demo") ?? filled[0] ?? "default";
}
