import { Link, type LinkProps } from "../app/router";
import { say } from "../app/words";
import { Icon, type IconName } from "./Icon";

type Props = Omit<LinkProps, "class"> & { icon?: IconName };

export function LinkButton({ icon, look, children, ...link }: Props & { look?: "primary" | "quiet" }) {
  return (
    <Link {...link} class={`button ${look ?? ""}`}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}

export function IconLink({ icon, label, ...link }: Omit<Props, "children"> & { icon: IconName; label: string }) {
  return (
    <Link {...link} class="icon-button">
      <Icon name={icon} />
      <span class="unseen">{label}</span>
    </Link>
  );
}

/** A row of a list, whose children are its lines. */
export function RowLink({ icon = "next", children, ...link }: Props) {
  return (
    <Link {...link} class="row-link">
      <span class="grow">{children}</span>
      <Icon name={icon} />
    </Link>
  );
}

export function HomeLink() {
  return (
    <LinkButton to="/" look="primary">
      {say("page.home")}
    </LinkButton>
  );
}
