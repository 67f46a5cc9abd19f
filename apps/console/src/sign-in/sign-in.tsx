"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useRefusal } from "./credential.ts";

const SignInForm = dynamic(async () => (await import("./sign-in-form.tsx")).SignInForm);

/** Shows the form in place of the console once the server has asked for a key. The address stays as it is. */
export function SignIn({ children }: { children: ReactNode }): ReactNode {
  const refusal = useRefusal();
  return refusal ? <SignInForm reason={refusal.reason} /> : children;
}
