### The engine's reasons.

extra-turns = { $count ->
    [1] jalan lagi
   *[other] jalan lagi { $count } kali berturut-turut
}
why-good = { $which ->
    [another] Langkah lain
   *[this] Langkah ini
} { $motif ->
    [capture] { $moves ->
        [1] menembak { $count } biji di { $pit }
       *[other] berlanjut dengan menembak { $count } biji di { $pit }
    }
    [trap] menyiapkan tembakan ke { $count } biji di { $pit }
    [chain] memberi kesempatan { extra-turns }
    [tempo] menyiapkan kesempatan { extra-turns }
    [rescue] menyelamatkan { $count } biji di { $pit } dari tembakan
   *[sweep] menyisakan { $count } biji untuk sapuan akhir
}.
why-allowed = { $motif ->
    [capture] { side } jadi bisa menembak { $count } biji di { $pit }.
    [trap] { side } jadi bisa menyiapkan tembakan ke { $count } biji di { $pit }.
    [chain] { side } jadi bisa { extra-turns }.
    [tempo] { side } jadi bisa menyiapkan kesempatan { extra-turns }.
   *[sweep] Barisnya terlalu cepat kosong, dan { side } menyapu { $count } biji.
}
why-line = Urutan langkahnya: { $moves }.
