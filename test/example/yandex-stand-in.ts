import { exampleFiles } from '../support/example.ts';
import type { Files } from '../support/repository.ts';

/** What the provider would fill in, as HCL over a terraform_data `r`. */
const computed = `{
  id         = r.id
  access_key = "access-\${r.id}"
  secret_key = sensitive("s3cr3t-\${r.id}")
}`;

/**
 * The Yandex modules without their provider, which the tests cannot install. Each of its resources becomes a
 * terraform_data, named after its type, that keeps the arguments in `input`. Variables, locals, passwords and outputs
 * are the real ones. It relies on the layout that `tofu fmt` gives.
 */
export function yandexStandIn(): Files {
  const files = Object.entries(exampleFiles()).filter(([name]) => /^modules\/yc-.*\.(tf|hcl)$/.test(name));
  return Object.fromEntries(files.map(([name, content]) => [name, withoutProvider(String(content))]));
}

function withoutProvider(text: string): string {
  return text
    .replace(/^mock_provider "yandex" \{\}\n+| +yandex = \{[^}]*\}\n/gm, '')
    .replace(/(?:data\.)?\b(yandex_\w+)\.(this|permitted)\b/g, 'local.$1_$2')
    .replace(
      /^(?:resource|data) "(yandex_\w+)" "(\w+)" \{\n( {2}for_each = .*)\n([^]*?)^\}/gm,
      (_, type, name, forEach, body) => `resource "terraform_data" "${type}_${name}" {
${forEach}
  input = {${asAttributes(body)}  }
}

locals {
  ${type}_${name} = { for key, r in terraform_data.${type}_${name} : key => merge(r.input, ${computed}) }
}`,
    );
}

function asAttributes(body: string): string {
  return body
    .replace(/^ {2}lifecycle \{[^]*?^ {2}\}\n/m, '')
    .replace(
      /^ {2}dynamic "(\w+)" \{\n +for_each = (.*)\n +content (\{[^]*?^ {4}\})\n {2}\}/gm,
      '  $1 = [for $1 in [for value in ($2) : { value = value }] : $3]',
    )
    .replace(/^( {2}\w+) \{$/gm, '$1 = {');
}
