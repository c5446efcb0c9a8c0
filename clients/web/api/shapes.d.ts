// Replies that only the page reads.

type NewSession = { token: string; recovery_code?: string };

interface InvitePreview {
  kind: "race" | "group" | "friend";
  player: Player;
  accepted: boolean;
  obstacle: { code: string; detail: string } | null;
  race: RaceSummary | null;
  group: { id: string; name: string; members: number } | null;
}
