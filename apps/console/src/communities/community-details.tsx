import { Anchor, Button, Text } from "@mantine/core";
import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { usePages } from "../api/client.ts";
import { CommunityMembersDocument } from "../api/generated.ts";
import { EntityLink } from "../entities/entity-link.tsx";
import { ScreenLink } from "../shell/links.tsx";
import { useScope } from "../shell/scope.ts";
import { Failure, Loading, Notice } from "../ui/notice.tsx";
import { ShowMore, Tag } from "../ui/page.tsx";
import { counted } from "../ui/words.ts";
import classes from "./communities.module.css";
import { useCommunity } from "./view.ts";

export function CommunityDetails({ id }: { id: string }): ReactNode {
  const [, choose] = useCommunity();
  return (
    <div className={classes.details}>
      <Button
        variant="default"
        size="compact-xs"
        autoFocus
        leftSection={<ArrowLeft size={12} />}
        onClick={() => choose(null)}
      >
        All communities
      </Button>
      <Body id={id} />
    </div>
  );
}

function Body({ id }: { id: string }): ReactNode {
  const [, choose] = useCommunity();
  const pages = usePages(CommunityMembersDocument, { ...useScope(), id }, (result) => result.community?.members, {
    keepWhileSame: ["id"],
  });
  if (pages.error) return <Failure what="this community" error={pages.error} />;
  if (!pages.data) return <Loading what="this community" />;
  const { community } = pages.data;
  if (!community)
    return <Notice title="No such community">It is not part of the build that is in effect at these clocks.</Notice>;
  const [first] = pages.nodes;
  return (
    <>
      <h2>{community.name}</h2>
      <Text size="sm" style={{ whiteSpace: "pre-line" }}>
        {community.summary} {community.writtenByModel && <Tag>Written by a model</Tag>}
      </Text>
      {first && (
        <Text size="sm" mt={6}>
          <ScreenLink to="explore" with={{ entity: first.id, colour: "community" }}>
            Show the graph around {first.name}
          </ScreenLink>
        </Text>
      )}
      <h3>{counted(community.members.totalCount, "member")}, the best connected first</h3>
      <ul aria-label="Members">
        {pages.nodes.map((member) => (
          <li key={member.id}>
            <EntityLink entity={member} /> <small>{member.type}</small>
          </li>
        ))}
      </ul>
      <ShowMore pages={pages} total={community.members.totalCount} />
      <h3>{community.links.length > 0 ? "Shares facts with" : "Shares no facts with another community"}</h3>
      <ul aria-label="Linked communities">
        {community.links.map(({ community: other, factCount }) => (
          <li key={other.id}>
            <Anchor component="button" inherit ta="left" onClick={() => choose(other.id)}>
              {other.name}
            </Anchor>
            <small>{counted(factCount, "fact")}</small>
          </li>
        ))}
      </ul>
    </>
  );
}
