"""A player's status. Their name and credentials are kept out of the log."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from domain.event import Event
from domain.refusals import Forbidden, Unauthorized

PlayerKind = Literal["human", "ghost", "bot"]
PlayerStatus = Literal["active", "merged", "banned", "erased"]


class OfPlayer(Event, frozen=True):
    player_id: str


class PlayerJoined(OfPlayer, tag="player_joined", frozen=True):
    """A new player, who is a guest until they register or are given an external id."""


class PlayerRenamed(OfPlayer, tag="player_renamed", frozen=True):
    """The player, or an operator, has changed their name."""


class PlayerRegistered(OfPlayer, tag="player_registered", frozen=True):
    """The player now has a username and a password."""


class ExternalIdLinked(OfPlayer, tag="external_id_linked", frozen=True):
    """The player is one of the operator's own users."""


class PasswordChanged(OfPlayer, tag="password_changed", frozen=True):
    """The player has a new password."""


class RecoveryCodeReplaced(OfPlayer, tag="recovery_code_replaced", frozen=True):
    """The player has a new recovery code."""


class FriendCodeReset(OfPlayer, tag="friend_code_reset", frozen=True):
    """The player has a new friend code."""


class LoggedIn(OfPlayer, tag="logged_in", frozen=True):
    """The player has a new token."""


class LoggedOut(OfPlayer, tag="logged_out", frozen=True):
    """One or more of the player's tokens ended."""


class PlayerMerged(OfPlayer, tag="player_merged", frozen=True):
    """This guest has logged in to an account, which now has all that was theirs."""

    into: str
    """The account's id."""


class GuestAbsorbed(OfPlayer, tag="guest_absorbed", frozen=True):
    """The account's side of a merge."""

    guest_id: str


class PlayerBanned(OfPlayer, tag="player_banned", frozen=True):
    """An operator has banned the player. Their rounds are withdrawn in the same command."""


class PlayerUnbanned(OfPlayer, tag="player_unbanned", frozen=True):
    """The ban is undone. Their rounds are restored in the same command."""


class PlayerHidden(OfPlayer, tag="player_hidden", frozen=True):
    """The public leaderboards leave the player out."""


class PlayerUnhidden(OfPlayer, tag="player_unhidden", frozen=True):
    """The public leaderboards show the player again."""


class FlagDismissed(OfPlayer, tag="flag_dismissed", frozen=True):
    """The player's fair-play evidence starts afresh."""


class PlayerErased(OfPlayer, tag="player_erased", frozen=True):
    """The player's name and credentials are deleted for good. Nothing follows it in their stream."""


PlayerEvent = (
    PlayerJoined
    | PlayerRenamed
    | PlayerRegistered
    | ExternalIdLinked
    | PasswordChanged
    | RecoveryCodeReplaced
    | FriendCodeReset
    | LoggedIn
    | LoggedOut
    | PlayerMerged
    | GuestAbsorbed
    | PlayerBanned
    | PlayerUnbanned
    | PlayerHidden
    | PlayerUnhidden
    | FlagDismissed
    | PlayerErased
)


class Player(Struct, frozen=True):
    id: str
    status: PlayerStatus = "active"
    registered: bool = False
    merged_into: str | None = None
    former_ids: tuple[str, ...] = ()
    """The guests that were merged into this player."""
    has_external_id: bool = False
    hidden: bool = False

    @property
    def all_ids(self) -> list[str]:
        return [self.id, *self.former_ids]

    @property
    def is_guest(self) -> bool:
        """Whether a token is their only way in."""
        return not (self.registered or self.has_external_id)


def begin(event: PlayerJoined) -> Player:
    return Player(event.player_id)


def evolve(player: Player, event: PlayerEvent) -> Player:
    match event:
        case PlayerRegistered():
            return replace(player, registered=True)
        case ExternalIdLinked():
            return replace(player, has_external_id=True)
        case PlayerMerged():
            return replace(player, status="merged", merged_into=event.into)
        case GuestAbsorbed():
            return replace(player, former_ids=(*player.former_ids, event.guest_id))
        case PlayerBanned():
            return replace(player, status="banned")
        case PlayerUnbanned():
            return replace(player, status="active")
        case PlayerHidden() | PlayerUnhidden():
            return replace(player, hidden=isinstance(event, PlayerHidden))
        case PlayerErased():
            return replace(player, status="erased")
    return player


def require_active(status: PlayerStatus) -> None:
    if status == "banned":
        raise Forbidden("This player has been banned.")
    if status != "active":
        raise Unauthorized("This token is no longer valid. Log in, or start as a guest.")


def register(player: Player) -> list[PlayerEvent]:
    if player.registered:
        raise Forbidden("You already have an account. Log out to make another.")
    return [PlayerRegistered(player.id)]


def set_hidden(player: Player, hidden: bool) -> list[PlayerEvent]:
    return [] if player.hidden == hidden else [(PlayerHidden if hidden else PlayerUnhidden)(player.id)]
