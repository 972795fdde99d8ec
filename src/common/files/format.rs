//! The version that each file states.

/// The newest version of the level, config and recording formats.
pub const FORMAT: i64 = 1;

/// Says why a file of this format version cannot be read, if it cannot.
pub fn check_format(version: i64) -> Result<(), String> {
    check_format_up_to(version, FORMAT)
}

/// The same, for a kind of file whose format has moved on by itself.
pub fn check_format_up_to(version: i64, newest: i64) -> Result<(), String> {
    match version {
        ..1 => Err(format!("there is no format {version}: the first is 1")),
        _ if version <= newest => Ok(()),
        _ => Err(format!("this file has format {version}, from a newer Erstwhile; this one reads up to {newest}")),
    }
}
