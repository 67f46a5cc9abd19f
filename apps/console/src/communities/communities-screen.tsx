"use client";

import { Button, NativeSelect, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { usePages, useWrite } from "../api/client.ts";
import { BuildCommunitiesDocument, CommunityListDocument } from "../api/generated.ts";
import { useAddress, useScope } from "../shell/scope.ts";
import { colourAt } from "../shell/vocabulary.ts";
import { formatDate } from "../time/dates.ts";
import { Failure, Loading, Notice } from "../ui/notice.tsx";
import { PageHeader, ShowMore } from "../ui/page.tsx";
import { counted } from "../ui/words.ts";
import classes from "./communities.module.css";
import { CommunityDetails } from "./community-details.tsx";
import { CommunityMap } from "./community-map.tsx";
import { useCommunity } from "./view.ts";

const SIZES = [
  { value: "0.5", label: "Fewer and larger" },
  { value: "1", label: "Natural size" },
  { value: "2", label: "More and smaller" },
];

export function CommunitiesScreen(): ReactNode {
  const scope = useScope();
  const [, setAddress] = useAddress();
  const [chosen, choose] = useCommunity();
  const [resolution, setResolution] = useState("1");
  const pages = usePages(CommunityListDocument, { ...scope }, (result) => result.communities, {
    keepWhileSame: ["group"],
  });
  const write = useWrite(BuildCommunitiesDocument);
  const total = pages.data?.communities.totalCount ?? 0;
  const build = pages.nodes[0]?.build;

  // An earlier "As known on" would hide the new build.
  const run = (): void =>
    write.mutate(
      { group: scope.group, asOf: scope.asOf, resolution: Number(resolution) },
      { onSuccess: () => void setAddress({ knownAt: null }) },
    );

  return (
    <>
      <PageHeader
        title="Communities"
        hint={
          build &&
          `${counted(total, "community", "communities")} of the facts true on ${formatDate(build.asOf, "DAY")}, built ${formatDate(build.recordedAt, "DAY")}`
        }
        actions={
          <>
            <NativeSelect
              size="xs"
              aria-label="Size of the communities to build"
              data={SIZES}
              value={resolution}
              onChange={(event) => setResolution(event.currentTarget.value)}
            />
            <Button size="xs" variant={build ? "default" : "filled"} loading={write.isPending} onClick={run}>
              {scope.asOf === null ? "Build communities" : "Build for this date"}
            </Button>
          </>
        }
      />
      {write.error && (
        <Text role="alert" size="sm" c="var(--bad)" px="md" py="xs">
          Could not build them. {write.error.message}
        </Text>
      )}
      {pages.error ? (
        <Failure what="the communities" error={pages.error} />
      ) : !pages.data ? (
        <Loading what="the communities" />
      ) : total === 0 && pages.data.communityBuilds.totalCount === 0 ? (
        <Notice title="No communities have been built">
          A community is a set of entities that have more facts with each other than with the rest. Building them needs
          no model, and changes no fact.
        </Notice>
      ) : total === 0 ? (
        <Notice title="No communities at these clocks">
          This group has {counted(pages.data.communityBuilds.totalCount, "build")}, but none that is in effect here
          found entities with facts between them. You can build for this date.
        </Notice>
      ) : (
        <div className={classes.split}>
          <CommunityMap communities={pages.nodes} total={total} />
          <section className={classes.panel} aria-label={chosen === null ? "Communities" : "Community"}>
            {chosen === null ? (
              <>
                <ul className={classes.list}>
                  {pages.nodes.map(({ id, name, summary, members }, index) => (
                    <li key={id}>
                      <button type="button" onClick={() => choose(id)}>
                        <strong>
                          <i style={{ background: colourAt(index) }} />
                          {name}
                        </strong>{" "}
                        <small>{counted(members.totalCount, "member")}</small> <span>{summary}</span>
                      </button>
                    </li>
                  ))}
                </ul>
                <ShowMore pages={pages} total={total} />
              </>
            ) : (
              <CommunityDetails key={chosen} id={chosen} />
            )}
          </section>
        </div>
      )}
    </>
  );
}
