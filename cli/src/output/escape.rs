//! Keeps text from users' files from acting on a terminal or on a CI runner.

use std::fmt::Write as _;

/// GitHub's and Azure's runners obey these anywhere in a line.
const RUNNER_COMMANDS: [&str; 2] = ["##[", "##vso["];

/// Controls, and the marks that reorder or break a line on display.
fn is_active(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line that shows as it reads.
pub fn printable(text: &str) -> String {
    let shown = text.replace('\t', " ").replace(is_active, "\u{fffd}");
    RUNNER_COMMANDS.iter().fold(shown, |text, command| text.replace(command, &command.replacen("##", "# #", 1)))
}

/// The same JSON, with `\u` escapes for what would be active.
pub fn inert_json(json: &str) -> String {
    let mut inert = String::with_capacity(json.len());
    for character in json.chars() {
        if is_active(character) && character != '\n' {
            let _ = write!(inert, "\\u{:04x}", u32::from(character));
        } else {
            inert.push(character);
        }
    }
    RUNNER_COMMANDS.iter().fold(inert, |json, command| json.replace(command, &command.replacen("##", "#\\u0023", 1)))
}

/// The message of a GitHub workflow command.
pub fn workflow_data(text: &str) -> String {
    printable(text).replace('%', "%25")
}

pub fn workflow_property(text: &str) -> String {
    workflow_data(text).replace(':', "%3A").replace(',', "%2C")
}
