import { css } from 'lit';

export const styles = css`
  table {
    height: 100%;
    table-layout: fixed;
    width: 100%;
    border-collapse: collapse;
    text-align: right;
  }
  th:first-child {
    width: 44%;
    text-align: left;
  }
  tbody th {
    font-weight: 400;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
`;
