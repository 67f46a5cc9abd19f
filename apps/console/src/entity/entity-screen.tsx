"use client";

import { Button, Group } from "@mantine/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { EntityProfileDocument } from "../api/generated.ts";
import { MissingEntity } from "../entities/missing-entity.tsx";
import { StartingPoints } from "../entities/starting-points.tsx";
import { TypeDot } from "../entities/type-dot.tsx";
import { useHref } from "../shell/links.tsx";
import { useAddress, useScope } from "../shell/scope.ts";
import { Failure, Loading } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { TwoClocks } from "./clocks/two-clocks.tsx";
import { EditMenu } from "./edits/edit-menu.tsx";
import classes from "./entity.module.css";
import { About } from "./profile/about.tsx";
import { MergeHistory } from "./profile/merge-history.tsx";
import { Sources } from "./profile/sources.tsx";
import { Timeline } from "./timeline/timeline.tsx";

export function EntityScreen(): ReactNode {
  const [{ entity }] = useAddress();
  return entity === null ? <StartingPoints /> : <Profile key={entity} id={entity} />;
}

function Profile({ id }: { id: string }): ReactNode {
  const scope = useScope();
  const href = useHref();
  const { data, error } = useOperation(EntityProfileDocument, { ...scope, id }, { keepWhileSame: ["id"] });
  if (error) return <Failure what="this entity" error={error} />;
  if (!data) return <Loading what="this entity" />;
  const { entity } = data;
  if (!entity) return <MissingEntity id={id} />;
  return (
    <Page
      title={entity.name}
      hint={
        <Group gap={6} wrap="nowrap">
          <TypeDot type={entity.type} /> {entity.type}
        </Group>
      }
      actions={
        <>
          <Button component={Link} href={href("explore", { entity: entity.id })} variant="default" size="xs">
            Show in graph
          </Button>
          <Button component={Link} href={href("changes", { about: entity.id })} variant="default" size="xs">
            What changed
          </Button>
          <EditMenu entity={entity} />
        </>
      }
    >
      <div className={classes.columns}>
        <div className={classes.charts}>
          <Timeline entity={entity} />
          <TwoClocks entity={entity} />
        </div>
        <div className={classes.records}>
          <About entity={entity} />
          <MergeHistory entity={entity.id} />
          <Sources entity={entity} />
        </div>
      </div>
    </Page>
  );
}
