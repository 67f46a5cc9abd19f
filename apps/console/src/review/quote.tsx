import type { ReactNode } from "react";
import type { QuotedClaimFragment } from "../api/generated.ts";
import { originOf } from "../episodes/wording.ts";
import { ScreenLink } from "../shell/links.tsx";
import classes from "./review.module.css";
import { describeClaim } from "./wording.ts";

/** Only an episode's own words get quotation marks. */
export function Quote({ claim }: { claim: QuotedClaimFragment }): ReactNode {
  return (
    <figure className={classes.quote}>
      <blockquote>{claim.quote === null ? (claim.sentence ?? describeClaim(claim)) : `“${claim.quote}”`}</blockquote>
      <figcaption>
        <ScreenLink to="episodes" with={{ episode: claim.episode.id, claim: claim.id }}>
          {originOf(claim.episode)}
        </ScreenLink>
      </figcaption>
    </figure>
  );
}
