"""Every action has a key with a true name, on any layout and with any stored bindings."""

import random
from types import SimpleNamespace

import pygame
import pytest
from pygame.event import Event

from pacman.storage.home import Home
from pacman.storage.settings import SettingsStore
from pacman.ui.input.actions import Action, KeyGroup, Pad
from pacman.ui.input.controls import Controls
from pacman.ui.input.keyboard import Bindings, KeyboardLayout
from tests.window.keyboards import DEAD, TYPED, Keyboard

ACTIONS = [
    Action(name)
    for name in "up left down right pause thoughts rewind slow grid_lines mute edit".split()  # noqa: SIM905
]


@pytest.fixture
def controls(pacman_home):
    pygame.display.init()
    yield Controls(SettingsStore(Home(pacman_home)))
    pygame.quit()


def press(controls, key, scancode=0, mod=0):
    event = Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)
    changes = controls.read_key(event, letters_are_text=False)
    return next((press for press, down in changes if down), SimpleNamespace(action="nothing"))


def labels(bindings):
    return " ".join(map(bindings.label, ACTIONS))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("us", "W A S D P Tab R F G M E"),
        ("fr", "Z Q S D P Tab R F G M E"),
        ("ru", "W A S D P Tab R F G M E"),
        ("gr", "W A S D P Tab R F G M E"),
        ("colemak", "W A R S P Tab Q F G M E"),
        ("dvorak", ", A O E P Tab R F G M ."),
    ],
)
def test_the_key_that_is_named_does_the_action(controls, monkeypatch, name, expected):
    keyboard = Keyboard(name, monkeypatch)
    assert labels(controls.bindings) == expected
    assert [press(controls, *keyboard.keys[each]).action for each in expected.split()] == ACTIONS


@pytest.mark.parametrize("name", TYPED)
def test_no_stored_or_new_binding_leaves_an_action_without_a_true_key(controls, monkeypatch, name):
    keyboard, draw = Keyboard(name, monkeypatch), random.Random(1)
    strange = [pygame.K_ESCAPE, 0x44F, 2**31 - 1, *map(ord, "wasdpre")]
    letters = [each for each in keyboard.keys if each.isascii() and each.isalnum()]
    layout = KeyboardLayout()
    for _ in range(30):
        before = Bindings({a: draw.choice(strange) for a in draw.sample(ACTIONS, 5)}, layout)
        action, printed = draw.choice(ACTIONS), draw.choice(letters)
        after = Bindings(
            before.with_key(action, press(controls, *keyboard.keys[printed]).key), layout
        )
        assert after.label(action) == printed
        for bindings in before, after:
            keys = [keyboard.keys[bindings.label(each)] for each in ACTIONS]
            assert [bindings.action_for(*key) for key in keys] == ACTIONS


@pytest.mark.parametrize(
    ("name", "stored", "printed"),
    [("us", "i", "I"), ("dvorak", "i", "I"), ("ru", "i", "I"), ("ru", "ш", "I"), ("cz", "ě", "2")],
)
def test_a_stored_keycode_keeps_working(controls, monkeypatch, name, stored, printed):
    keyboard = Keyboard(name, monkeypatch)
    bindings = Bindings({"up": ord(stored)}, KeyboardLayout())
    assert bindings.action_for(*keyboard.keys[printed]) is Action.UP
    assert bindings.label(Action.UP) == printed


def test_a_dead_key_can_be_bound(controls, monkeypatch):
    dead = Keyboard("fr", monkeypatch).keys[DEAD]
    own = controls.bindings.with_key(Action.MUTE, press(controls, *dead).key)
    bindings = Bindings(own, KeyboardLayout())
    assert (bindings.action_for(*dead), bindings.label(Action.MUTE)) == (Action.MUTE, "Accent key")


def test_a_change_of_layout_is_followed_at_once(window, monkeypatch):
    player = window()
    assert player.app.controls.bindings.label(Action.UP) == "W"
    Keyboard("fr", monkeypatch)
    player.frames(1)
    assert player.app.controls.bindings.label(Action.UP) == "Z"


def test_the_editors_keys_work_on_every_layout(window, map_file, monkeypatch):
    designer = window("edit", map_file("#####\n#P..#\n#####"))
    editor = designer.scene
    for name in TYPED:
        keyboard = Keyboard(name, monkeypatch)
        keyboard.tap(designer, "1")
        wall = editor.toolbox.brush
        keyboard.tap(designer, "2")
        assert editor.toolbox.brush != wall, name
        for mirrored in True, False:
            keyboard.tap(designer, "M")
            assert editor.document.draft.mirrored is mirrored, name
        editor.document.draft.resize((editor.document.draft.layout.width + 1, 3))
        for letter, unsaved in ("Z", False), ("Y", True), ("S", False):
            keyboard.tap(designer, letter, pygame.KMOD_LCTRL)
            assert editor.document.has_unsaved_work is unsaved, (name, letter)


@pytest.mark.parametrize("mod", [pygame.KMOD_LGUI, pygame.KMOD_RCTRL, pygame.KMOD_LALT])
def test_a_system_chord_is_no_action(controls, mod):
    for key in pygame.K_m, pygame.K_w:
        assert press(controls, key, mod=mod).action in (None, "nothing")
    for key in pygame.K_LEFT, pygame.K_TAB, pygame.K_SPACE, pygame.K_ESCAPE:
        assert press(controls, key, mod=mod).action == "nothing"


def test_alt_and_a_letter_is_not_the_editors_letter(controls):
    assert press(controls, pygame.K_f, mod=pygame.KMOD_LALT).action == "nothing"


def test_shift_and_the_locks_are_no_chord(controls):
    mod = pygame.KMOD_LSHIFT | pygame.KMOD_CAPS | pygame.KMOD_NUM
    assert press(controls, pygame.K_w, mod=mod).action is Action.UP


def test_a_ctrl_key_that_is_bound_is_a_plain_key(window):
    player = window()
    player.app.user.settings.change(keys={"rewind": pygame.K_LCTRL})
    held = [pygame.K_LCTRL, pygame.K_UP]
    actions = [press(player.app.controls, key, mod=pygame.KMOD_LCTRL).action for key in held]
    assert actions == [Action.REWIND, Action.UP]


def test_a_press_tells_which_half_of_the_keyboard_or_which_pad_it_is_from(controls):
    assert press(controls, pygame.K_UP).device is KeyGroup.ARROWS
    assert press(controls, pygame.K_w).device is KeyGroup.LETTERS
    button = Event(pygame.CONTROLLERBUTTONDOWN, instance_id=3, button=pygame.CONTROLLER_BUTTON_A)
    assert [each.device for each, _ in controls.read_pad(button)] == [Pad(3)]
