"""Binding a pad's triggers, stick clicks and other spare buttons."""

import pygame
import pytest

from pacman.ui.input.actions import Action
from pacman.ui.input.pads import buttons_of
from pacman.ui.widgets.canvas import Canvas


def pulled(kind, axis, *values):
    return [(kind, {"axis": axis, "value": value}) for value in values]


def clicked(down, up, button):
    return [(kind, {"button": button}) for kind in (down, up)]


PULL = 9000, 20_000, 26_000, 32_767, 15_000, 0
BUTTON = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP


@pytest.mark.parametrize(
    ("stored", "shown", "events"),
    [
        ("left_trigger", "LT", pulled(pygame.CONTROLLERAXISMOTION, 4, *PULL)),
        ("right_trigger", "RT", pulled(pygame.CONTROLLERAXISMOTION, 5, *PULL)),
        ("left_stick", "LS", clicked(*BUTTON, pygame.CONTROLLER_BUTTON_LEFTSTICK)),
        ("right_stick", "RS", clicked(*BUTTON, pygame.CONTROLLER_BUTTON_RIGHTSTICK)),
        ("button_9", "Button 9", clicked(pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, 9)),
        ("axis_2", "Axis 2", pulled(pygame.JOYAXISMOTION, 2, -1, 0.6, 1, -1)),
    ],
)
def test_a_spare_button_is_bound_and_acts_once_a_push(window, small_window, stored, shown, events):
    def push():
        for kind, details in events:
            player.post(kind, instance_id=0, **details)
        player.frames(1)

    player = window()
    player.choose("Settings", "Gamepad", "Go back")
    push()
    assert player.scene.rows()[Action.BACK] == ("Go back", shown)
    assert player.app.user.settings.current.buttons == {"back": stored}
    player.button("B")
    assert player.scene_name == "ButtonsPage"
    push()
    assert player.scene_name == "SettingsPage"


@pytest.mark.parametrize(
    ("stored", "pause", "slow"),
    [
        ({"pause": "slow", "slow": "pause"}, "slow", "pause"),
        ({"pause": "left_trigger", "slow": "pause"}, "left_trigger", "pause"),
        ({"pause": "slow"}, "pause", "slow"),
        ({"pause": "up"}, "pause", "slow"),
    ],
)
def test_stored_buttons_count_unless_one_is_shared_or_unknown(stored, pause, slow):
    buttons = buttons_of(stored)
    assert (buttons[Action.PAUSE], buttons[Action.SLOW]) == (pause, slow)


def test_hints_name_the_device_in_hand_as_it_is_bound(window, small_window, monkeypatch):
    player, shown = window(), {}
    monkeypatch.setattr(
        Canvas, "hints", lambda _, hints, y: shown.update({it.meaning: it.key for it in hints})
    )
    player.app.user.settings.change(buttons={"pause": "left_trigger", "slow": "pause"})
    player.button("DPAD_DOWN", "DPAD_UP")
    assert shown == {"Move": "D-pad", "Choose": "A", "Pause": "LT"}
    player.tap("x")
    assert (shown["Choose"], shown["Pause"], shown["Mute"]) == ("Enter", "P", "M")
    player.choose("More to Play", "Practice")
    player.button("DPAD_LEFT")
    assert (shown["Rewind"], shown["Speed 100%"]) == ("Hold LB", "Start")
    player.button("B")
    assert (player.scene_name, shown["Hunters' minds"]) == ("Pause", "Back")
    player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    player.frames(1)
    assert shown["Hunters' minds"] == "Tab"


def test_the_page_of_keys_names_keys_to_a_player_with_a_pad(window, small_window):
    player = window()
    player.choose("Settings", "Keys")
    player.button("DPAD_DOWN")
    assert player.scene.rows()[Action.PAUSE] == ("Pause", "P")
