//! Who is asking: their address, their browser's cookie, and how they reach the site.

use std::{
    convert::Infallible,
    net::{IpAddr, Ipv4Addr, SocketAddr},
};

use axum::{
    extract::{ConnectInfo, FromRequestParts},
    http::{HeaderMap, header, request::Parts},
};
use axum_extra::extract::CookieJar;
use cookie::{Cookie, CookieBuilder, SameSite, time::Duration};
use ipnet::IpNet;

use kalah_model::table::{Browser, Link};

use super::cookie::CookieValue;
use crate::server::{App, Config, Error};

const COOKIE: &str = "kalah";
/// The longest life that browsers allow. Every visit to a table renews it.
const COOKIE_LIFE: Duration = Duration::days(400);

#[derive(Clone)]
pub(crate) struct Caller {
    pub(crate) address: IpAddr,
    pub(crate) browser: Option<Browser>,
    /// The start of every link given to this caller, as `https://kalah.example`.
    pub(crate) site: String,
    cookie: CookieValue,
}

impl Caller {
    pub(crate) fn identify(request: &Parts, config: &Config) -> Self {
        let headers = &request.headers;
        let peer = request.extensions.get::<ConnectInfo<SocketAddr>>();
        let peer = peer.map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip().to_canonical());
        let site = config.public_url.clone().unwrap_or_else(|| {
            let secure = is_proxy(peer, &config.trusted_proxy)
                && text(headers, "x-forwarded-proto") == Some("https");
            let host = text(headers, header::HOST.as_str()).unwrap_or("localhost");
            format!("{}://{host}", if secure { "https" } else { "http" })
        });
        let cookies = CookieJar::from_headers(headers);
        let cookie = CookieValue::read(cookies.get(COOKIE).map_or("", Cookie::value));
        Self {
            address: client_address(peer, headers, &config.trusted_proxy),
            browser: cookie.browser,
            cookie,
            site,
        }
    }

    /// Makes this caller `browser`.
    pub(crate) fn remembering(&self, browser: Browser) -> CookieJar {
        let mut value = self.cookie.clone();
        value.browser = Some(browser);
        CookieJar::new().add(self.cookie(&value))
    }

    /// Goes out with a form, so that a double press is the same browser twice.
    pub(crate) fn identifying(&self) -> CookieJar {
        self.remembering(self.browser.unwrap_or_else(Browser::random))
    }

    /// Makes this caller a stranger.
    pub(crate) fn forgetting(&self) -> Cookie<'static> {
        match self.cookie.forgotten() {
            nothing if nothing == CookieValue::default() => self.cookie(&nothing).removal().build(),
            spent_links => self.cookie(&spent_links).build(),
        }
    }

    /// Notes that a resume link is now in this browser's history, unless it was before "Forget me".
    pub(crate) fn open_link(&mut self, link: Link) -> Result<(), Error> {
        if self.cookie.is_spent(link) {
            return Err(Error::SpentLink);
        }
        self.cookie.open(link);
        Ok(())
    }

    /// Lax, so that a link followed from a chat app arrives with it.
    fn cookie(&self, value: &CookieValue) -> CookieBuilder<'static> {
        let cookie = Cookie::build((COOKIE, value.to_string()))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax);
        cookie.max_age(COOKIE_LIFE).secure(self.site.starts_with("https:"))
    }
}

impl FromRequestParts<App> for Caller {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, app: &App) -> Result<Self, Infallible> {
        let known = request.extensions.get::<Self>().cloned();
        Ok(known.unwrap_or_else(|| Self::identify(request, &app.config)))
    }
}

pub(super) fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

fn is_proxy(address: IpAddr, proxies: &[IpNet]) -> bool {
    proxies.iter().any(|proxy| proxy.contains(&address))
}

/// Walks back through named proxies only; anything further left is the client's own claim.
fn client_address(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").into_iter().rev();
    let mut hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
    let mut address = peer;
    while is_proxy(address, proxies)
        && let Some(hop) = hops.next().and_then(read_hop)
    {
        address = hop.to_canonical();
    }
    address
}

/// Some proxies add the client's port, or brackets.
fn read_hop(hop: &str) -> Option<IpAddr> {
    let with_port = hop.trim().parse().map(|address: SocketAddr| address.ip());
    with_port.or_else(|_| hop.trim().trim_matches(['[', ']']).parse()).ok()
}
