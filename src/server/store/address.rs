//! Reads `--database`. It may hold a password, so no error or log repeats it.

use std::{
    env, fmt,
    path::{PathBuf, absolute},
};

use anyhow::{Context, bail, ensure};
use sqlx::{
    ConnectOptions,
    postgres::{PgConnectOptions, PgSslMode},
};
use url::Url;

/// The parameters that sqlx reads. It would log the value of any other.
const PARAMETERS: [&str; 17] = [
    "application_name",
    "dbname",
    "host",
    "hostaddr",
    "options",
    "password",
    "port",
    "ssl-ca",
    "ssl-cert",
    "ssl-key",
    "ssl-mode",
    "ssl-root-cert",
    "sslcert",
    "sslkey",
    "sslmode",
    "sslrootcert",
    "user",
];
const EXPECTED: &str = "expected a file's path, or an address like postgres://user@host/name";

pub(crate) enum Database {
    Sqlite(PathBuf),
    Postgres {
        options: Box<PgConnectOptions>,
        /// The file of the only authorities to trust, if one was given.
        roots: Option<String>,
    },
}

impl Database {
    /// With no text, it is a file in the user's data folder.
    pub(crate) fn read(text: Option<&str>) -> anyhow::Result<Self> {
        let Some(text) = text.map(str::trim) else {
            let folder =
                dirs::data_dir().context("this user has no data folder: pass --database PATH")?;
            return Ok(Self::Sqlite(folder.join("kalah").join("kalah.db")));
        };
        let database =
            match text.split_once("://").map(|(scheme, rest)| (scheme.to_lowercase(), rest)) {
                Some((scheme, rest)) if scheme == "postgres" || scheme == "postgresql" => {
                    postgres(rest)
                }
                Some((scheme, path)) if scheme == "sqlite" => sqlite(path),
                Some(_) => bail!(EXPECTED),
                None => sqlite(text),
            };
        database.context("cannot read --database")
    }
}

/// Refuses what is meant for PostgreSQL, which would otherwise become a file's name.
fn sqlite(path: &str) -> anyhow::Result<Database> {
    let lower = path.to_lowercase();
    let is_setting = |(before, _): (&str, &str)| {
        let key = before.trim_end().rsplit([' ', ';', '?', '&']).next().unwrap_or_default();
        PARAMETERS.contains(&key) || key.ends_with("password") || key == "pwd"
    };
    let has_setting = lower.match_indices('=').map(|(at, _)| lower.split_at(at)).any(is_setting);
    let has_login = lower.rsplit_once('@').is_some_and(|(login, _)| login.contains(':'));
    let has_scheme = ["postgres:", "postgresql:"].iter().any(|scheme| lower.starts_with(scheme));
    ensure!(!(has_setting || has_login || has_scheme), EXPECTED);
    Ok(Database::Sqlite(absolute(path)?))
}

fn postgres(address: &str) -> anyhow::Result<Database> {
    // A socket's address may have a user and no host, which a URL may not.
    let (authority, rest) = address.split_at(address.find(['/', '?']).unwrap_or(address.len()));
    let (login, host) = authority.split_at(authority.rfind('@').map_or(0, |at| at + 1));
    let filler = if !authority.is_empty() && (host.is_empty() || host.starts_with(':')) {
        "localhost"
    } else {
        ""
    };
    let unescaped = "a password's punctuation must be percent-encoded";
    let mut url =
        Url::parse(&format!("postgres://{login}{filler}{host}{rest}")).context(unescaped)?;
    let pairs: Vec<(String, String)> = url.query_pairs().into_owned().collect();
    let stray_login = url.path().contains('@') || pairs.iter().any(|(key, _)| key.contains('@'));
    ensure!(!stray_login && url.fragment().is_none(), unescaped);
    let is_run_on = |(key, value): &(String, String)| {
        !matches!(key.as_str(), "password" | "sslpassword" | "options") && value.contains('=')
    };
    ensure!(
        !url.path().contains('=') && !pairs.iter().any(is_run_on),
        "parameters go after one ?, with & between them"
    );

    let is_roots = |key: &str| matches!(key, "sslrootcert" | "ssl-root-cert" | "ssl-ca");
    let mut roots = env::var("PGSSLROOTCERT").ok().filter(|roots| !roots.is_empty());
    url.set_query(None);
    for (place, (key, value)) in (1..).zip(pairs) {
        if is_roots(&key) {
            roots = Some(value);
        } else if PARAMETERS.contains(&key.as_str()) || key.starts_with("options[") {
            url.query_pairs_mut().append_pair(&key, &value);
        } else {
            // Even its name could be the rest of a password.
            tracing::warn!(place, "--database has a parameter that is not used");
        }
    }
    // PgBouncer refuses this start-up parameter, and nothing here is a float.
    let mut options = PgConnectOptions::from_url(&url)?.extra_float_digits(None);
    if roots.take_if(|roots| roots == "system").is_some() {
        options = options.ssl_mode(PgSslMode::VerifyFull);
    } else if let Some(roots) = &roots {
        options = options.ssl_root_cert(roots);
        if options.get_socket().is_none()
            && matches!(
                options.get_ssl_mode(),
                PgSslMode::Allow | PgSslMode::Prefer | PgSslMode::Require
            )
        {
            options = options.ssl_mode(PgSslMode::VerifyCa);
        }
    }
    Ok(Database::Postgres { options: Box::new(options), roots })
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres { options, .. } => {
                let socket = options.get_socket().map(|folder| folder.to_string_lossy());
                let (host, port) =
                    (socket.unwrap_or(options.get_host().into()), options.get_port());
                write!(f, "postgres://{host}:{port}/{}", options.get_database().unwrap_or_default())
            }
        }
    }
}
