# shellcheck shell=bash
# Finds the browsers that the tests drive, and installs those that are missing.

# Prints the first program that runs. Being there is not enough: Ubuntu has stubs that only ask for a snap.
first_working() {
  local program
  for program; do
    "$program" --version >/dev/null 2>&1 && command -v "$program" && return
  done
  return 1
}

find_chromium() {
  # Chrome comes first because Ubuntu's Chromium is a snap, which cannot see the tests' files in /tmp.
  local usual=(google-chrome google-chrome-stable chromium chromium-browser
    {"$HOME",}/Applications/{"Google Chrome.app/Contents/MacOS/Google Chrome",Chromium.app/Contents/MacOS/Chromium})
  if [[ -n ${CHROMIUM:-} ]]; then first_working "$CHROMIUM"; else first_working "${usual[@]}"; fi
}

find_firefox() {
  local usual=(firefox-esr firefox {"$HOME",}/Applications/Firefox.app/Contents/MacOS/firefox)
  if [[ -n ${FIREFOX:-} ]]; then first_working "$FIREFOX"; else first_working "${usual[@]}"; fi
}

find_webkit() { has Xvfb && command -v WebKitWebDriver; }

can_install_packages() { has apt-get && { ((EUID == 0)) || has sudo; }; }

apt_as_root() {
  local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq "$@")
  ((EUID == 0)) || command=(sudo "${command[@]}")
  "${command[@]}"
}

# Prints the first of these packages that can be installed here.
first_offered() {
  local package
  can_install_packages || return
  for package; do
    [[ $(LC_ALL=C apt-cache policy "$package") =~ Candidate:\ [0-9] ]] && echo "$package" && return
  done
  return 1
}

webkit_package() { first_offered webkit2gtk-driver webkitgtk-webdriver; }

# Installs nothing unless both Chromium and Firefox can be had. WebKit is left out where it cannot.
install_browsers() {
  local packages=() package
  [[ -z ${CHROMIUM:-} ]] || find_chromium >/dev/null || fail "CHROMIUM names $CHROMIUM, which does not run"
  [[ -z ${FIREFOX:-} ]] || find_firefox >/dev/null || fail "FIREFOX names $FIREFOX, which does not run"
  { find_chromium && find_firefox && find_webkit; } >/dev/null && return
  # One unreachable third-party source fails the update, although the distribution's lists arrive.
  ! can_install_packages || apt_as_root update || true

  if ! find_chromium >/dev/null; then
    first_offered chromium >/dev/null || fail "the tests need Chrome or Chromium: install one, or name its program in CHROMIUM"
    packages+=(chromium)
  fi
  if ! find_firefox >/dev/null; then
    first_offered firefox-esr >/dev/null || fail "the tests need Firefox: install it, or name its program in FIREFOX"
    packages+=(firefox-esr)
  fi
  if ! find_webkit >/dev/null && package=$(webkit_package); then
    packages+=("$package" xvfb)
  fi
  [[ -n ${packages[*]:-} ]] || return 0
  step "Installing ${packages[*]}"
  apt_as_root install --yes "${packages[@]}" >/dev/null
}
