//! Which proxy the environment names for an address.
//!
//! ureq's own choice will not do: it takes any variable for any scheme, and connects directly when the value is
//! malformed or names a SOCKS proxy.

use std::net::IpAddr;

use base::error::{Fallible, error};
use ureq::http::Uri;
use ureq::{Proxy, ProxyProtocol};

/// The value of an environment variable.
pub type Environment<'a> = &'a dyn Fn(&str) -> Option<String>;

/// The name and value of the variable in lower case, or else in upper case. A blank one counts as unset.
fn setting(name: &str, environment: Environment) -> Option<(String, String)> {
    let value = |name: &str| Some(environment(name)?.trim().to_owned()).filter(|value| !value.is_empty());
    [name.to_owned(), name.to_ascii_uppercase()].into_iter().find_map(|name| value(&name).map(|value| (name, value)))
}

/// The variable that applies and its proxy, or nothing for a direct connection.
pub fn for_address(address: &Uri, environment: Environment) -> Fallible<Option<(String, Proxy)>> {
    let (own, usual_port) =
        if address.scheme_str() == Some("https") { ("https_proxy", 443) } else { ("http_proxy", 80) };
    let (host, port) = (address.host().unwrap_or_default(), address.port_u16().unwrap_or(usual_port));
    let exempt = setting("no_proxy", environment).map(|(_, list)| list).unwrap_or_default();
    let is_exempt = exempt.split([',', ' ']).any(|entry| covers(entry, host, port));
    let chosen = setting(own, environment).or_else(|| setting("all_proxy", environment));
    let Some((variable, value)) = chosen.filter(|_| !is_exempt) else { return Ok(None) };
    // The value may hold a password, so it is never cited.
    let proxy = Proxy::new(&value).map_err(|_| error!("{variable} is not the address of an http: or https: proxy"))?;
    match proxy.protocol() {
        ProxyProtocol::Http | ProxyProtocol::Https => Ok(Some((variable, proxy))),
        _ => Err(error!("{variable} names a SOCKS proxy, and only an http: or https: one can be used")),
    }
}

/// Whether an entry of `no_proxy` is `*`, the host, a domain above it, or a network that holds it.
fn covers(entry: &str, host: &str, port: u16) -> bool {
    let bare = |name: &str| name.trim_matches(['[', ']', '.']).to_ascii_lowercase();
    let (name, host) = (entry.strip_suffix(&format!(":{port}")).unwrap_or(entry), bare(host));
    match host.parse() {
        _ if entry == "*" => true,
        Ok(address) => [entry, name].iter().any(|network| holds(&bare(network), address) == Some(true)),
        Err(_) => {
            let domain = bare(name.trim_start_matches('*'));
            !domain.is_empty() && (host == domain || host.ends_with(&format!(".{domain}")))
        }
    }
}

/// `network` is an address, or one with `/BITS`.
fn holds(network: &str, address: IpAddr) -> Option<bool> {
    let (first, bits) = network.split_once('/').unwrap_or((network, "128"));
    let (difference, width) = match (first.parse().ok()?, address) {
        (IpAddr::V4(first), IpAddr::V4(address)) => (u128::from(first.to_bits() ^ address.to_bits()) << 96, 32),
        (IpAddr::V6(first), IpAddr::V6(address)) => (first.to_bits() ^ address.to_bits(), 128),
        _ => return None,
    };
    Some(difference.leading_zeros() >= bits.parse::<u32>().ok()?.min(width))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The variable that is chosen, or the refusal. Nothing is connected to.
    fn choice(address: &str, variables: &str) -> String {
        let environment = |name: &str| {
            variables.split(';').find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
        };
        let chosen = for_address(&address.parse().unwrap(), &environment);
        chosen.map_or_else(|why| why.to_string(), |chosen| chosen.map_or("direct".to_owned(), |(name, _)| name))
    }

    #[test]
    fn the_schemes_own_variable_comes_before_all_proxy_and_lower_case_before_upper() {
        for (address, variables, wanted) in [
            ("http://a.test/", "", "direct"),
            ("http://a.test/", "https_proxy=p:1", "direct"),
            ("http://a.test/", "HTTP_PROXY=p:1;http_proxy=p:2", "http_proxy"),
            ("http://a.test/", "HTTP_PROXY=p:1;http_proxy= ;all_proxy=socks5://p", "HTTP_PROXY"),
            ("https://a.test/", "http_proxy=p:1;HTTPS_PROXY=https://p", "HTTPS_PROXY"),
            ("https://a.test/", "http_proxy=p:1;ALL_PROXY=http://me:word@p:2/", "ALL_PROXY"),
        ] {
            assert_eq!(choice(address, variables), wanted, "{variables}");
        }
    }

    #[test]
    fn a_proxy_that_cannot_be_used_is_refused_by_name() {
        for value in ["socks://p", "socks4://p", "socks4a://p", "SOCKS5://p", "socks5h://me:word@p:1"] {
            let why = "all_proxy names a SOCKS proxy, and only an http: or https: one can be used";
            assert_eq!(choice("http://a.test/", &format!("all_proxy={value}")), why);
        }
        for value in ["ftp://p", "http://", "a b", "/path"] {
            let why = "http_proxy is not the address of an http: or https: proxy";
            assert_eq!(choice("http://a.test/", &format!("http_proxy={value};all_proxy=p:1")), why);
        }
    }

    #[test]
    fn no_proxy_covers_hosts_domains_ports_and_networks() {
        let is_direct = |host: &str, list: &str| {
            choice(&format!("http://{host}/"), &format!("all_proxy=socks5://p;NO_PROXY={list}")) == "direct"
        };
        for list in ["*", "www.a.test", "x, A.test", ".a.test", "*.a.test", "a.test:80"] {
            assert!(is_direct("WWW.a.test", list), "{list}");
        }
        for list in [",", ".", "w.a.test", "a", "a.test:81", "b.www.a.test"] {
            assert!(!is_direct("www.a.test", list), "{list}");
        }
        let lists = ["127.0.0.1", "127.0.0.1:8", "127.0.0.0/8", "127.0.0.0/32", "0.0.1", "::1"];
        assert_eq!(lists.map(|list| is_direct("127.0.0.1:8", list)), [true, true, true, false, false, false]);
        assert_eq!(
            ["::1", "[::1]:8", "::/64", "::2"].map(|list| is_direct("[::1]:8", list)),
            [true, true, true, false]
        );
    }
}
