## How an answer is reached

working-sum = Yhteensä: { $terms } = { $amount }.
working-nothing = Tähän ei tule pisteitä, joten vastaus on 0.
working-of = { $who }. { $line }
working-against = { $who } → { $other }. { $line }
working-total = { $who }: { $terms } = { $amount }.
working-no-winner = Kummallakaan parilla ei ole vielä { $target } pistettä.
working-one-reached = Vain toisella parilla on vähintään { $target } pistettä: { $who }.
working-both-reached = Molemmilla pareilla on vähintään { $target } pistettä, joten huutajat voittavat: { $who }.
working-pulja-before = Puljassa oli ennen jakoa { $amount }.
working-spare = { $who }: puljaan tulisi { $terms } = { $amount }.
working-aid-order = Apu menee ensin täysimpään vajaaseen puljaan. { $who }: tilaa on { $room }, ja apua tulee { $amount }.
working-packets = Jokainen saa { $dealt } korttia: { $dealt } − { $given } = { $amount }.
working-still-needed = Ottelun voittoon tarvitaan { $target }: { $target } − { $total } = { $amount }.
working-pack = Maita on { $suits }, ja jokaiseen jää { $ranks } korttia: { $suits } × { $ranks } = { $amount }.
working-discards = Saat poistaa minkä tahansa kortin, myös leskestä tulleen: { $dealt } + { $talon } = { $amount }.
working-lacking = Pulja on täynnä, kun siinä on { $target }. Puljista puuttuu { $terms } = { $amount }.
working-opposite = Saman parin pelaajat istuvat vastakkain: { $other } ja { $who }.
working-left-of-dealer = Jakaja: { $other }. Jakajan vasemmalla puolella: { $who }.
working-left-of-declarer = Pelinviejä: { $other }. Pelinviejän vasemmalla puolella: { $who }.
working-highest-bid = Valttimaan valitsee se, joka huusi eniten. Korkein huuto on { $bid } ({ $who }).
working-dealer-first = Ensimmäisenä on vuorossa jakaja: { $who }.
working-lead-passes = Tikin voittajalla ei ole enää valtteja. Myötäpäivään seuraava, jolla on valtti: { $who }.
working-chosen = Vastaus: { LIST($items) }.
task-deal-with-aid = Pulja on täynnä, kun siinä on { $target }. Paljonko kuhunkin ruutuun tulee lisää, kun apukin on annettu? Tyhjä ruutu on nolla.
working-cards = Vastaus: { CARDS($cards) }.
working-defenders = Puolustajat saavat aina keräämänsä pisteet. Tällä kertaa niitä on { $amount }.
