# What a faction that hates the players does about it tonight.
reprisal:
  title: A faction moves against the players
  working: true
  params:
    band: the Water Board
  deck: true
  columns: [title, hook]
  rows:
    - id: bounty
      title: A Price by the Head
      hook: ${cap(band)} will pay twenty meals for any one of the players, dead or alive. Somebody with nothing against them is deciding, and comes tonight to ask for a better offer.
    - id: scapegoat
      title: The Wrong Ones
      hook: ${cap(band)} have seized two drifters who look a little like the players, and will hang them at dawn. Get them out, prove them innocent, or let the matter close.
    - id: helper-punished
      title: Aid and Comfort
      hook: A woman is said to have given the players directions. ${cap(band)} have nailed up her door with her inside, and sit across the street to see who brings water.
    - id: false-truce
      title: Safe Conduct
      hook: ${cap(band)} offer a parley, unarmed, at dusk. It is a trap, but their messenger does not know that, and will be killed with the rest. Turned, the messenger knows every sentry.
    - id: doubles
      title: In Their Clothes
      hook: Three of ${band} are robbing the poor while dressed as the players. They strike again tonight. Caught at it before witnesses, they would cost their faction every friend.
    - id: dog
      title: One Sock
      hook: ${cap(band)} have borrowed a bloodhound, and have something that the players wore. It sets out at moonrise. Its owner is being made to help, and would love a false trail.
    - id: blood-price
      title: The Bill
      hook: A clerk of ${band} brings, under truce, an account of all that the players have cost them. It can be paid with one night's work, carrying wounded out of a building full of the dead.
    - id: turncoat
      title: The Watchword
      hook: One of ${band} wants out, and brings the watchword and a plan of the seat. The price is a sister, who is still inside and does not want to leave.
    - id: dead-led
      title: The Bell on a String
      hook: A volunteer of ${band} is leading the dead toward wherever the players sleep, a block at a time. The way lies past a family's cellar, and the volunteer is tiring.
    - id: marked-food
      title: A Well-Wisher
      hook: ${cap(band)} left a basket of poisoned bread for the players. A beggar got to it first, and is on the way to share it. Those who baked it have the antidote.
