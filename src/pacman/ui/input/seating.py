"""Which keys and pads steer for which seat."""

from collections.abc import Sequence

from pacman.storage.saved_games import SeatedDevice
from pacman.ui.input.actions import Device, KeyGroup, Pad
from pacman.ui.input.pads import Pads

_USUAL_KEYS = KeyGroup.LETTERS, KeyGroup.ARROWS


class Seating:
    """A device without a seat takes one when it first steers, so no game needs the join page."""

    def __init__(self, pads: Pads) -> None:
        self._pads, self._model_of = pads, pads.model_of
        self.clear()

    def clear(self) -> None:
        self._seats: dict[Device, int] = {}
        self._models: dict[Device, str] = {}
        self._unplugged: dict[int, str] = {}
        """The model of the pad that each seat has lost. Plugged in again, it has another id."""

    def describe(self) -> list[SeatedDevice]:
        """Who sits where, for a saved game."""
        seated = [self._described(device, seat) for device, seat in self._seats.items()]
        lost = self._unplugged.items()
        return seated + [SeatedDevice(seat=seat, kind="pad", model=model) for seat, model in lost]

    def restore(self, seats: Sequence[SeatedDevice]) -> None:
        """A pad that is not plugged in gets its seat back when it first steers."""
        self.clear()
        for each in seats:
            if each.kind != "pad":
                self.take(KeyGroup[each.kind.upper()], each.seat)
                continue
            alike = [pad for pad in self._pads.plugged_in() if self._model_of(pad) == each.model]
            same = [pad for pad in alike if self._pads.number_of(pad) == each.number]
            if free := [pad for pad in same + alike if pad not in self._seats]:
                self.take(free[0], each.seat)
            else:
                self._unplugged[each.seat] = each.model

    def _described(self, device: Device, seat: int) -> SeatedDevice:
        if isinstance(device, KeyGroup):
            is_arrows = device is KeyGroup.ARROWS
            return SeatedDevice(seat=seat, kind="arrows" if is_arrows else "letters")
        number = self._pads.number_of(device)
        return SeatedDevice(seat=seat, kind="pad", model=self._models[device], number=number)

    def take(self, device: Device, seat: int) -> None:
        self._seats[device] = seat
        if isinstance(device, Pad):
            self._models[device] = self._model_of(device)
            self._unplugged.pop(seat, None)

    def leave(self, device: Device) -> None:
        del self._seats[device]

    def is_seated(self, device: Device) -> bool:
        return device in self._seats

    def usual_keys(self, seat: int) -> KeyGroup:
        """The half of the keyboard that a seat without a device would get."""
        free = (keys for keys in (_USUAL_KEYS[seat], *_USUAL_KEYS) if keys not in self._seats)
        return next(free, _USUAL_KEYS[seat])

    def unplug(self, pad: Pad) -> None:
        if pad in self._seats:
            self._unplugged[self._seats.pop(pad)] = self._models.pop(pad)

    def devices_of(self, seat: int) -> list[Device]:
        return [device for device, its_seat in self._seats.items() if its_seat == seat]

    def seat_of(self, device: Device | None, people: Sequence[int]) -> int | None:
        """Give a device one of the seats that `people` have. One person has every device."""
        if len(people) < 2 or device is None:
            return next(iter(people), None)
        if device not in self._seats:
            self.take(device, self.best_seat(device, people))
        return self._seats[device]

    def best_seat(self, device: Device, seats: Sequence[int]) -> int:
        return max(seats, key=lambda seat: self._claim(device, seat))

    def _claim(self, device: Device, seat: int) -> tuple[bool, ...]:
        """What speaks for that seat, the strongest reason first."""
        devices = self.devices_of(seat)
        has_keys = any(isinstance(each, KeyGroup) for each in devices)
        if isinstance(device, KeyGroup):
            return not devices, has_keys, _USUAL_KEYS[seat] is device
        lost = self._unplugged.get(seat)
        has_pad = any(isinstance(each, Pad) for each in devices)
        return lost == self._model_of(device), lost is not None, not devices, not has_pad
