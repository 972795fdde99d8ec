//! Which keys and pad buttons do what. They are plain names here; `app::devices` matches them to real hardware.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use strum::{EnumCount, EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::common::files::bounds::{Percent, Positive};
use crate::game::input::Button;

/// Something that the player can ask for.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumCount, EnumIter, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Use,
    Rewind,
    Freeze,
    Recall,
    Possess,
    Ring,
    Restart,
    GoBack,
    Look,
    Hint,
    Pause,
    Fullscreen,
    Debug,
    Tuner,
    Editor,
}

impl Action {
    /// Any other came later, so a config may have another use for its default bindings. This list never grows.
    const IN_THE_FIRST_RELEASE: [Self; 18] = {
        use Action::*;
        [
            Left, Right, Up, Down, Jump, Use, Rewind, Freeze, Recall, Possess, Ring, Restart, Hint, Pause, Fullscreen,
            Debug, Tuner, Editor,
        ]
    };

    /// The action that holds one of the simulation's buttons.
    pub fn of(button: Button) -> Self {
        match button {
            Button::Jump => Self::Jump,
            Button::Use => Self::Use,
            Button::Rewind => Self::Rewind,
            Button::Freeze => Self::Freeze,
            Button::Recall => Self::Recall,
            Button::Possess => Self::Possess,
            Button::Ring => Self::Ring,
            Button::Restart => Self::Restart,
        }
    }

    /// Its keys and its pad buttons, unless the config says otherwise.
    fn defaults(self) -> (&'static [&'static str], &'static [&'static str]) {
        match self {
            Self::Left => (&["Left", "A"], &["StickLeft", "DpadLeft"]),
            Self::Right => (&["Right", "D"], &["StickRight", "DpadRight"]),
            Self::Up => (&["Up", "W"], &["StickUp", "DpadUp"]),
            Self::Down => (&["Down", "S"], &["StickDown", "DpadDown"]),
            Self::Jump => (&["Space", "Z"], &["South"]),
            Self::Use => (&["X"], &["West"]),
            Self::Rewind => (&["Shift"], &["LeftTrigger", "LeftBumper"]),
            Self::Freeze => (&["F"], &["RightTrigger"]),
            Self::Recall => (&["E"], &["East"]),
            Self::Possess => (&["Q"], &["North"]),
            Self::Ring => (&["C"], &["RightBumper"]),
            Self::Restart => (&["R"], &["Select"]),
            Self::GoBack => (&["B"], &["RightStickLeft"]),
            Self::Look => (&["V"], &["RightStickUp"]),
            Self::Hint => (&["H"], &["RightStickPress"]),
            Self::Pause => (&["Escape"], &["Start"]),
            Self::Fullscreen => (&["F11"], &[]),
            Self::Debug => (&["F3"], &[]),
            Self::Tuner => (&["F4"], &[]),
            Self::Editor => (&["F2"], &[]),
        }
    }

    /// The second player's keys on a shared keyboard.
    fn second_defaults(self) -> &'static [&'static str] {
        const DEFAULTS: [(Action, &[&str]); 10] = [
            (Action::Left, &["Left"]),
            (Action::Right, &["Right"]),
            (Action::Up, &["Up"]),
            (Action::Down, &["Down"]),
            (Action::Jump, &["L"]),
            (Action::Use, &["K"]),
            (Action::Rewind, &["O"]),
            (Action::Freeze, &["I"]),
            (Action::Recall, &["P"]),
            (Action::Ring, &["M"]),
        ];
        DEFAULTS.iter().find(|(action, _)| *action == self).map_or(&[], |(_, keys)| keys)
    }

    /// Whether each of two players has a key of their own for it.
    pub fn is_personal(self) -> bool {
        !self.second_defaults().is_empty()
    }

    /// Its key in the config, and its name between braces on a sign.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A kind of thing that can be bound, and is known by a name from a fixed list.
pub trait Bindable: Copy + PartialEq {
    const NAMES: &'static [&'static str];
    /// Its table in the config.
    const TABLE: &'static str;

    fn from_listed(name: &'static str) -> Self;
    fn name(self) -> &'static str;
    fn defaults(action: Action) -> &'static [&'static str];

    /// Case, spaces, hyphens and underscores do not matter.
    fn named(name: &str) -> Option<Self> {
        let name = name.replace([' ', '-', '_'], "");
        Self::NAMES.iter().find(|known| known.eq_ignore_ascii_case(&name)).map(|known| Self::from_listed(known))
    }
}

/// The left and right Shift, Ctrl and Alt are each one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct KeyboardKey(&'static str);

impl Bindable for KeyboardKey {
    #[rustfmt::skip]
    const NAMES: &'static [&'static str] = &[
        "Left", "Right", "Up", "Down", "Space", "Enter", "Escape", "Tab", "Backspace", "Shift", "Ctrl", "Alt",
        "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
        "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
        "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
        "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
        "Insert", "Delete", "Home", "End", "PageUp", "PageDown", "CapsLock", "Pause", "Menu",
        "Apostrophe", "Comma", "Minus", "Period", "Slash", "Semicolon", "Equal",
        "LeftBracket", "RightBracket", "Backslash", "GraveAccent",
        "Num0", "Num1", "Num2", "Num3", "Num4", "Num5", "Num6", "Num7", "Num8", "Num9",
        "NumDecimal", "NumDivide", "NumMultiply", "NumSubtract", "NumAdd", "NumEnter",
    ];
    const TABLE: &'static str = "keys";

    fn from_listed(name: &'static str) -> Self {
        Self(name)
    }

    fn name(self) -> &'static str {
        self.0
    }

    fn defaults(action: Action) -> &'static [&'static str] {
        action.defaults().0
    }
}

/// One of the second player's, on a shared keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct SecondKey(pub KeyboardKey);

impl Bindable for SecondKey {
    const NAMES: &'static [&'static str] = KeyboardKey::NAMES;
    const TABLE: &'static str = "keys2";

    fn from_listed(name: &'static str) -> Self {
        Self(KeyboardKey(name))
    }

    fn name(self) -> &'static str {
        self.0.name()
    }

    fn defaults(action: Action) -> &'static [&'static str] {
        action.second_defaults()
    }
}

/// A button, a trigger, or one direction of a stick. Face buttons go by position, since their letters differ by maker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct PadButton(&'static str);

impl Bindable for PadButton {
    #[rustfmt::skip]
    const NAMES: &'static [&'static str] = &[
        "South", "East", "West", "North", "LeftBumper", "RightBumper", "LeftTrigger", "RightTrigger",
        "Select", "Start", "DpadLeft", "DpadRight", "DpadUp", "DpadDown",
        "StickLeft", "StickRight", "StickUp", "StickDown", "StickPress",
        "RightStickLeft", "RightStickRight", "RightStickUp", "RightStickDown", "RightStickPress",
    ];
    const TABLE: &'static str = "pad";

    fn from_listed(name: &'static str) -> Self {
        Self(name)
    }

    fn name(self) -> &'static str {
        self.0
    }

    fn defaults(action: Action) -> &'static [&'static str] {
        action.defaults().1
    }
}

/// What is bound to each action. The first of each list is the one that prompts name.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Bindings<T>(BTreeMap<Action, Vec<T>>);

impl<T: Bindable> Default for Bindings<T> {
    fn default() -> Self {
        let bound = |action| T::defaults(action).iter().map(|name| T::from_listed(name)).collect();
        Self(Action::iter().map(|action| (action, bound(action))).collect())
    }
}

impl<T: Bindable> Bindings<T> {
    pub fn of(&self, action: Action) -> &[T] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    pub fn has(&self, bound: T) -> bool {
        self.0.values().any(|list| list.contains(&bound))
    }

    /// Puts `new` at this place in the action's list. An action that thereby loses its only binding gets the old one.
    pub fn bind(&mut self, action: Action, place: usize, new: T) {
        let old = self.of(action).get(place).copied();
        for (_, list) in self.0.iter_mut().filter(|(other, list)| **other != action && list.contains(&new)) {
            list.retain(|bound| *bound != new);
            if list.is_empty() {
                list.extend(old.filter(|old| *old != new));
            }
        }
        let list = self.0.entry(action).or_default();
        match (list.iter().position(|bound| *bound == new), old) {
            (Some(present), Some(_)) => list.swap(present, place),
            (Some(_), None) => (),
            (None, Some(_)) => list[place] = new,
            (None, None) => list.push(new),
        }
    }

    /// Takes from each later action the defaults that a file has bound to something else. `is_given` says which
    /// actions the file names.
    pub(super) fn make_way(&mut self, is_given: impl Fn(Action) -> bool) {
        let taken: Vec<T> = Action::iter().filter(|&it| is_given(it)).flat_map(|it| self.of(it).to_vec()).collect();
        for action in Action::iter().filter(|&it| !is_given(it) && !Action::IN_THE_FIRST_RELEASE.contains(&it)) {
            self.0.entry(action).or_default().retain(|bound| !taken.contains(bound));
        }
    }

    pub fn unbind(&mut self, action: Action, place: usize) {
        if let Some(list) = self.0.get_mut(&action).filter(|list| place < list.len()) {
            list.remove(place);
        }
    }
}

impl<'de, T: Bindable> Deserialize<'de> for Bindings<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let lists = BTreeMap::<Action, OneOrMore<T>>::deserialize(input)?;
        Ok(Self(lists.into_iter().map(|(action, list)| (action, list.0)).collect()))
    }
}

impl<T: Bindable> JsonSchema for Bindings<T> {
    fn schema_name() -> Cow<'static, str> {
        T::TABLE.into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        generator
            .definitions_mut()
            .insert(T::TABLE.into(), json_schema!({ "type": "string", "enum": T::NAMES }).into());
        let name = json_schema!({ "$ref": format!("#/definitions/{}", T::TABLE) });
        let binding = |action: Action| {
            let schema = json_schema!({
                "description": format!("What is bound to `{}`: one name or a list. Prompts show the first.", action.name()),
                "anyOf": [name, { "type": "array", "items": name }],
                "default": T::defaults(action),
            });
            (action.name(), schema)
        };
        let actions: BTreeMap<_, _> = Action::iter().map(binding).collect();
        json_schema!({ "type": "object", "properties": actions, "additionalProperties": false })
    }
}

/// `"X"` means `["X"]`. An untagged enum would lose the place of a mistake.
struct OneOrMore<T>(Vec<T>);

impl<'de, T: Bindable> Deserialize<'de> for OneOrMore<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(NamesVisitor(PhantomData)).map(Self)
    }
}

struct NamesVisitor<T>(PhantomData<T>);

impl<'de, T: Bindable> Visitor<'de> for NamesVisitor<T> {
    type Value = Vec<T>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a name in quotes, or a list of them")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Vec<T>, E> {
        T::named(name).map(|one| vec![one]).ok_or_else(|| E::unknown_variant(name, T::NAMES))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut names: A) -> Result<Vec<T>, A::Error> {
        let mut list = Vec::new();
        while let Some(OneOrMore::<T>(more)) = names.next_element()? {
            list.extend(more);
        }
        Ok(list)
    }
}

/// How sticks and triggers are read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(default)]
pub struct Analogue {
    /// How far a stick moves before it counts.
    #[serde(with = "Percent::<5, 80>")]
    pub dead_zone: f32,
    /// The rewind's multiple at a trigger's lightest touch.
    #[serde(with = "Positive::<8>")]
    pub slowest_rewind: f32,
    /// The rewind's multiple at a trigger's full pull.
    #[serde(with = "Positive::<8>")]
    pub fastest_rewind: f32,
}

impl Default for Analogue {
    fn default() -> Self {
        Self { dead_zone: 0.25, slowest_rewind: 0.25, fastest_rewind: 3.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::files::{Diagnostic, Source};
    use crate::game::config::Config;

    fn parse(text: &str) -> Result<Config, Diagnostic> {
        Config::default().overlaid(&Source::new("config.toml", text))
    }

    fn names(keys: &Bindings<KeyboardKey>, action: Action) -> Vec<&'static str> {
        keys.of(action).iter().map(|key| key.name()).collect()
    }

    #[test]
    fn actions_are_listed_in_their_own_order() {
        assert!(Action::iter().enumerate().all(|(index, action)| action as usize == index));
    }

    #[test]
    fn a_binding_is_one_name_or_a_list_in_any_spelling() {
        let keys = parse("[keys]\njump = 'page_up'\nuse = ['k', 'Caps Lock']\nhint = []").unwrap().keys;
        assert_eq!(names(&keys, Action::Jump), ["PageUp"]);
        assert_eq!(names(&keys, Action::Use), ["K", "CapsLock"]);
        assert!(names(&keys, Action::Hint).is_empty());
        assert_eq!(names(&keys, Action::Rewind), ["Shift"]);
    }

    #[test]
    fn a_misspelt_name_gets_its_place_and_the_likely_word() {
        for (text, place, cause) in [
            ("[keys]\njump = ['Z', 'Spcae']", "config.toml:2:14", "did you mean `Space`?"),
            ("[keys]\n\npause = 'Esc'", "config.toml:3:9", "did you mean `Escape`?"),
            ("[keys]\njmup = 'Z'", "config.toml:2:1", "did you mean `jump`?"),
            ("[pad]\njump = 'Sotuh'", "config.toml:2:8", "did you mean `South`?"),
            ("[keys]\njump = 1", "config.toml:2:8", "a name in quotes"),
        ] {
            let message = parse(text).unwrap_err().to_string();
            assert!(message.contains(place) && message.contains(cause), "{message}");
        }
    }

    #[test]
    fn a_released_config_keeps_its_meaning_when_it_uses_a_later_actions_default() {
        let released = include_str!("../../../tests/released/1/config.toml");
        assert_eq!(names(&parse(released).unwrap().keys, Action::GoBack), ["B"]);
        let own = released.replace(r#"["Space", "Z"]"#, r#"["Space", "b"]"#).replace(r#"["West"]"#, "'RightStickUp'");
        let Config { keys, pad, .. } = parse(&own).unwrap();
        assert_eq!(
            [Action::Jump, Action::GoBack, Action::Look].map(|it| names(&keys, it).join(" ")),
            ["Space B", "", "V"]
        );
        assert_eq!((pad.of(Action::GoBack).len(), pad.of(Action::Look).len()), (1, 0));
        assert_eq!(names(&parse("keys = { jump = 'B', go_back = 'B' }").unwrap().keys, Action::GoBack), ["B"]);
    }

    #[test]
    fn taking_an_actions_only_key_gives_it_the_old_one() {
        let mut keys = Bindings::default();
        keys.bind(Action::Jump, 0, KeyboardKey("X"));
        assert_eq!((names(&keys, Action::Jump), names(&keys, Action::Use)), (vec!["X", "Z"], vec!["Space"]));
        keys.bind(Action::Use, 1, KeyboardKey("Z"));
        assert_eq!((names(&keys, Action::Jump), names(&keys, Action::Use)), (vec!["X"], vec!["Space", "Z"]));
        keys.bind(Action::Use, 0, KeyboardKey("Z"));
        assert_eq!(names(&keys, Action::Use), ["Z", "Space"]);
    }
}
