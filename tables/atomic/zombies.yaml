# The four zombies as Mutant Future has them, and the other horrors of the setting.
zombie:
  title: Zombie
  about: Number is how many are met abroad, and lair how many at home.
  columns: [name, number, lair, move, ac, hd, save, special, rises]
  defaults:
    attacks: rend 1d6, bite 2d6
    morale: 12
    will: 18
  rows:
    - name: Atomic Zombie
      number: ${1d8}
      lair: ${1d100}
      move: 90' (30')
      ac: 8
      hd: 7
      save: L4
      special: a turn later, save versus radiation, 1 intensity for each 10 damage or part of it
      rises: ${2d6} turns
    - name: Burning Zombie
      number: ${1d4}
      lair: ${1d12}
      move: 90' (30')
      ac: 7
      hd: 12
      save: L6
      special: each hit is intensity 4 radiation; three rounds within 20' is intensity 2
      rises: ${1d4+1} rounds
    - name: Pus-filled Zombie
      number: ${1d6}
      lair: ${1d20}
      move: 60' (20')
      ac: 9
      hd: 9
      save: L4
      special: cuts spray intensity 4 radiation (save to dodge); a killing blow of 6 or more bursts it for 2d8 and intensity 6 within 20'
      rises: ${many(1d4, "turn")}
    - name: Screaming Zombie
      number: ${1d8}
      lair: ${2d10}
      move: 120' (40')
      ac: 9
      hd: 8
      save: L4
      special: its scream is a WIL 9 mental attack within 60', for -2 to saves and attacks; taints as an Atomic Zombie
      rises: ${1d6+1} rounds

insect_horror:
  title: Insect horror
  rows:
    - Ant Horror
    - Giant Killer Bee
    - Cockroachoid
    - Giant Crab
    - Giant Leech
    - Giant Spider
    - Lobstrosity
    - Stink Beetle
    - Vomit Fly
