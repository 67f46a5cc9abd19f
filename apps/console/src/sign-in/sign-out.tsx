import { LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { ViewerDocument } from "../api/generated.ts";
import { forgetKey } from "./credential.ts";

/** Says who is signed in. On a server that needs no key it shows nothing. */
export function SignOut({ className }: { className: string | undefined }): ReactNode {
  const viewer = useOperation(ViewerDocument, {}).data?.viewer;
  if (!viewer?.name) return null;
  const signOut = (): void => {
    forgetKey();
    // The next key may not reach the group in this address.
    location.assign("/");
  };
  const title = `Sign out ${viewer.name} (${viewer.role.toLowerCase()})`;
  return (
    <button type="button" className={className} title={title} onClick={signOut}>
      <LogOut size={16} />
      <span style={{ overflow: "hidden", textOverflow: "ellipsis" }}>Sign out {viewer.name}</span>
    </button>
  );
}
