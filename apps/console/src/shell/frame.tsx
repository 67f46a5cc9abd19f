"use client";

import { useThrottledValue } from "@mantine/hooks";
import { Fragment, type ReactNode, useEffect, useMemo } from "react";
import { useOperation } from "../api/client.ts";
import { StartDocument, type StartQuery } from "../api/generated.ts";
import { FactDetails } from "../facts/lazy-details.ts";
import { ClockBanner } from "../time/clocks.tsx";
import { Failure, Loading } from "../ui/notice.tsx";
import { Header } from "./header.tsx";
import { Navigation } from "./navigation.tsx";
import { Notices } from "./notices.tsx";
import { ScopeContext, useAddress } from "./scope.ts";
import { useScreen } from "./screens.ts";
import classes from "./shell.module.css";
import { toVocabulary, VocabularyContext } from "./vocabulary.ts";

/** What surrounds every screen. A screen is shown only once its group and the ontology are known. */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  const { data, error } = useOperation(StartDocument, {});
  if (data) return <Workspace start={data}>{children}</Workspace>;
  return (
    <main className={classes.waiting}>
      {error ? <Failure what="the groups" error={error} /> : <Loading what="the groups" />}
    </main>
  );
}

function Workspace({ start, children }: { start: StartQuery; children: ReactNode }): ReactNode {
  const { groups, ontology } = start;
  const [address, setAddress] = useAddress();
  const screen = useScreen();
  const vocabulary = useMemo(() => toVocabulary(ontology), [ontology]);
  const group = address.group ?? firstGroup(start);
  // Dragging the slider asks a few times a second, not once a pixel.
  const asOf = useThrottledValue(address.asOf, 120);
  const scope = useMemo(() => ({ group, asOf, knownAt: address.knownAt }), [group, asOf, address.knownAt]);

  // A copied link must name its group, since the first choice changes as groups fill.
  useEffect(() => {
    if (address.group === null) void setAddress({ group });
  }, [address.group, group, setAddress]);

  return (
    <VocabularyContext value={vocabulary}>
      <ScopeContext value={scope}>
        <div className={classes.frame}>
          <Navigation />
          <div className={classes.column}>
            <Header groups={groups} />
            <ClockBanner />
            <Notices />
            <main className={classes.main}>
              <Fragment key={group}>{children}</Fragment>
              {/* Explore has a place of its own for the fact. */}
              {address.fact !== null && screen !== "explore" && (
                <div className={classes.sheet}>
                  <FactDetails id={address.fact} />
                </div>
              )}
            </main>
          </div>
        </div>
      </ScopeContext>
    </VocabularyContext>
  );
}

/** A group with data, and the user's own before the demo. */
function firstGroup({ groups, viewer }: StartQuery): string {
  const filled = groups.filter(({ recordedAt }) => recordedAt !== null).map(({ id }) => id);
  if (filled.includes("default")) return "default";
  return filled.find((id) => id !== "demo") ?? filled[0] ?? viewer.groups?.[0] ?? "default";
}
