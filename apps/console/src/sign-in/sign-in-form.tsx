import { Button, Center, Checkbox, Code, Group, PasswordInput, Stack, Text, Title } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { ViewerDocument } from "../api/generated.ts";
import { send } from "../api/send.ts";
import { forgetKey, type Refusal, storeKey } from "./credential.ts";

export function SignInForm({ reason }: Refusal): ReactNode {
  const [key, setKey] = useState("");
  const [lasting, setLasting] = useState(false);
  const attempt = useMutation({
    mutationFn: async (given: string): Promise<void> => {
      // Anything else could not be sent as a header.
      if (!/^[!-~]+$/.test(given)) throw new Error("Paste the key alone, with no spaces.");
      storeKey(given, lasting);
      await send(ViewerDocument, {});
    },
    onError: forgetKey,
    // Nothing that was read with another key stays in memory.
    onSuccess: () => location.reload(),
  });
  return (
    <Center component="main" mih="100dvh" p="md">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          attempt.mutate(key.trim());
        }}
      >
        <Stack w={360} maw="90vw">
          <Group gap={10}>
            {/* biome-ignore lint/performance/noImgElement: static files have no image optimiser. */}
            <img src="/icon.svg" alt="" width={28} height={28} />
            <Title order={1} fz={20}>
              Sign in to Erstwhile
            </Title>
          </Group>
          <PasswordInput
            label="API key or access token"
            autoFocus
            autoComplete="current-password"
            value={key}
            onChange={(event) => setKey(event.currentTarget.value)}
            error={attempt.isIdle ? reason : attempt.error?.message}
            errorProps={{ role: "alert" }}
          />
          <Checkbox
            label="Stay signed in on this device"
            checked={lasting}
            onChange={(event) => setLasting(event.currentTarget.checked)}
          />
          <Button type="submit" loading={attempt.isPending || attempt.isSuccess}>
            Sign in
          </Button>
          <Text size="xs" c="dimmed">
            Whoever runs this server can make you a key with{" "}
            <Code style={{ whiteSpace: "nowrap" }}>erstwhile keys create</Code>.
          </Text>
        </Stack>
      </form>
    </Center>
  );
}
