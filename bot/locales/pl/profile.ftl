# Profil bota. Telegram pozwala na 120 znaków w pierwszym tekście, a Discord na 400 w drugim.

profile-about = Rodzinne planszówki na czacie: Chatka z piernika i Rally Fally. Zrób ruch, kiedy masz chwilę.
profile-description =
    Dwie planszówki dla całej rodziny. Rzucam kostką, rysuję planszę i wołam tego, czyja kolej.

    🏠 /gingerbread: znajdź trzy klucze i ucieknij Babie Jadze.
    🌙 /rally: pędź latającym dywanem po skarby.

    Dodaj mnie do rodzinnego czatu albo zagraj z komputerem.
