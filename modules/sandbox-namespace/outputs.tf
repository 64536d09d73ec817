output "cluster" {
  description = "A made-up name, which is unknown until the first apply."
  value       = random_pet.cluster.id
}
