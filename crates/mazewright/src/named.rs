//! Enums whose values have the names that flags, links and files use.

/// Defines an enum with `ALL`, `name`, `summary`, `Display` and `FromStr`. Each value is written
/// `Variant = "name" | "alias", "summary";`, and `$key` names the setting in error messages. A value
/// under `unlisted` is in no menu and is never parsed; its number leaves room for more before it.
#[doc(hidden)]
#[macro_export]
macro_rules! named {
    (
        $(#[$meta:meta])*
        $enum:ident for $key:literal {
            $($(#[$attr:meta])* $variant:ident = $name:literal $(| $alias:literal)*, $summary:literal;)+
        }
        $(unlisted { $other:ident = $other_name:literal, $other_summary:literal; })?
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $enum {
            $(#[doc = $summary] $(#[$attr])* $variant,)+
            $(#[doc = $other_summary] $other = 255,)?
        }

        impl $enum {
            /// Every value, in the order that menus list them.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name that flags, links and files use.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                    $(Self::$other => $other_name,)?
                }
            }

            /// The name of every value.
            pub fn names() -> Vec<&'static str> {
                vec![$($name),+]
            }

            /// One line that says what this is.
            pub const fn summary(self) -> &'static str {
                match self {
                    $(Self::$variant => $summary,)+
                    $(Self::$other => $other_summary,)?
                }
            }
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $enum {
            type Err = $crate::Error;

            fn from_str(text: &str) -> std::result::Result<Self, $crate::Error> {
                match text.trim().to_ascii_lowercase().replace(['_', ' '], "-").as_str() {
                    $($name $(| $alias)* => Ok(Self::$variant),)+
                    _ => Err($crate::Error::bad_value($key, text, $crate::settings::choices(Self::ALL))),
                }
            }
        }
    };
}
