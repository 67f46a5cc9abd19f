"use client";

import { createTheme, MantineProvider } from "@mantine/core";
import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { NuqsAdapter } from "nuqs/adapters/next/app";
import { type ReactNode, Suspense } from "react";
import { SignIn } from "../sign-in/sign-in.tsx";
import { FONT } from "../ui/font.ts";

const theme = createTheme({
  fontFamily: FONT,
  fontSizes: { xs: "0.75rem", sm: "0.8125rem" },
  headings: { fontFamily: FONT, fontWeight: "600" },
  primaryColor: "indigo",
  primaryShade: 8,
  defaultRadius: 6,
  respectReducedMotion: true,
  colors: {
    dark: [
      "#e4e7ec",
      "#c3c9d3",
      "#a0a8b5",
      "#6c7583",
      "#3a404b",
      "#2c313a",
      "#22262e",
      "#181b21",
      "#111318",
      "#0c0e12",
    ],
  },
});

// The server is usually on this machine, so a browser that believes itself offline should still ask.
const client = new QueryClient({
  defaultOptions: {
    queries: { retry: false, staleTime: 10_000, networkMode: "always" },
    mutations: { networkMode: "always" },
  },
});

export function Providers({ children }: { children: ReactNode }): ReactNode {
  return (
    <MantineProvider theme={theme} defaultColorScheme="auto">
      <QueryClientProvider client={client}>
        <NuqsAdapter>
          <Suspense>
            <SignIn>{children}</SignIn>
          </Suspense>
        </NuqsAdapter>
      </QueryClientProvider>
    </MantineProvider>
  );
}
