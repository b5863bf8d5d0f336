//! The push services that this site will post to. A subscription is an address that a browser
//! hands over, so without this list anyone could aim the server at any host.

use std::str::FromStr;

use url::{Host, Origin, Url};

/// Google's two, Mozilla's, Apple's and Microsoft's.
pub(in crate::server) const KNOWN: &str = "fcm.googleapis.com,jmt17.google.com,\
    updates.push.services.mozilla.com,*.push.apple.com,*.notify.windows.com";

#[derive(Clone, Debug)]
pub(crate) struct PushServices(Vec<Service>);

#[derive(Clone, Debug)]
enum Service {
    Host(String),
    /// Any host that ends with this, which starts with a dot.
    Under(String),
    /// A stand-in on this computer, which alone may use plain http or a port.
    Loopback(Origin),
}

impl PushServices {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The address to post to, if it is a listed service's.
    pub(super) fn admit(&self, endpoint: &str) -> Option<Url> {
        let url = Url::parse(endpoint).ok()?;
        let domain = url.domain().filter(|_| url.scheme() == "https" && url.port().is_none());
        let is_listed = self.0.iter().any(|service| match service {
            Service::Host(host) => domain == Some(host),
            Service::Under(end) => domain.is_some_and(|domain| domain.ends_with(end)),
            Service::Loopback(origin) => url.origin() == *origin,
        });
        (is_listed && url.username().is_empty() && url.password().is_none()).then_some(url)
    }
}

impl FromStr for PushServices {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let list = list.to_lowercase();
        let items = list.split([',', ';', ' ', '\t', '\r', '\n']);
        let read = |item: &str| {
            service(item).ok_or(format!(
                "{item} is not a host such as push.example.com or *.example.com, nor the word none"
            ))
        };
        items
            .filter(|item| !matches!(*item, "" | "none"))
            .map(read)
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

fn service(item: &str) -> Option<Service> {
    if item.starts_with("http://") {
        let url = Url::parse(item).ok()?;
        let is_loopback = matches!(url.host()?, Host::Ipv4(address) if address.is_loopback());
        return is_loopback.then(|| Service::Loopback(url.origin()));
    }
    let item = item.trim_start_matches("https://").trim_end_matches('/');
    let under = item.strip_prefix("*.");
    let Host::Domain(host) = Host::parse(under.unwrap_or(item)).ok()? else { return None };
    let service = if under.is_some() {
        Service::Under(format!(".{host}"))
    } else {
        Service::Host(host.clone())
    };
    (host.contains('.') && !host.contains('*')).then_some(service)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admits(list: &str, endpoint: &str) -> bool {
        list.parse::<PushServices>().unwrap().admit(endpoint).is_some()
    }

    #[test]
    fn the_browsers_own_services_are_admitted() {
        for endpoint in [
            "https://fcm.googleapis.com/fcm/send/abc:def",
            "https://updates.push.services.mozilla.com/wpush/v2/abc",
            "https://web.push.apple.com/abc",
            "https://WNS2-db5p.notify.windows.com:443/w/?token=abc",
        ] {
            assert!(admits(KNOWN, endpoint), "{endpoint}");
            assert!(!admits("none", endpoint) && !admits("", endpoint));
        }
    }

    #[test]
    fn nothing_that_only_looks_like_one_is() {
        for endpoint in [
            "http://fcm.googleapis.com/abc",
            "https://fcm.googleapis.com:8443/abc",
            "https://fcm.googleapis.com.example.com/abc",
            "https://fcm.googleapis.com@example.com/abc",
            "https://user@fcm.googleapis.com/abc",
            "https://example.com\\@fcm.googleapis.com/abc",
            "https://example.com/fcm.googleapis.com",
            "https://example.com#.push.apple.com",
            "https://notpush.apple.com/abc",
            "https://sub.fcm.googleapis.com/abc",
            "http://127.0.0.1:4000/abc",
            "https://[::1]/abc",
            "fcm.googleapis.com",
        ] {
            assert!(!admits(KNOWN, endpoint), "{endpoint}");
        }
    }

    #[test]
    fn an_operators_list_is_read_as_typed_and_plain_http_stays_on_loopback() {
        let list = " Push.Example.com; https://*.example.org/\nhttp://127.0.0.1:4000,";
        for endpoint in
            ["https://push.example.com/a", "https://a.example.org/a", "http://127.0.0.1:4000/a"]
        {
            assert!(admits(list, endpoint), "{endpoint}");
        }
        assert!(!admits(list, "http://127.0.0.1:4001/a"));
        for list in
            ["*", "*.com", "http://example.com", "10.0.0.1", "example.com:8443", "a.*.example.com"]
        {
            assert!(list.parse::<PushServices>().is_err(), "{list}");
        }
    }
}
